package dev.ringside.examples.claims;

/** An annotation that two processors are after. */
public @interface Entity {}
