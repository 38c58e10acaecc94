package dev.ringside.kotlinbenchmark;

/** Asks for a class that lists the fields of this one. */
public @interface Described {}
