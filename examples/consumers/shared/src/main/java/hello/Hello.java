package hello;

/** Asks for a greeter. */
public @interface Hello {}
