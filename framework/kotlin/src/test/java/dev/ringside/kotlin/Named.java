package dev.ringside.kotlin;

/** Asks the tests' processors for a class that knows the element's name. */
public @interface Named {}
