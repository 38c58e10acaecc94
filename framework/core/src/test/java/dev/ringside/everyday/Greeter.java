package dev.ringside.everyday;

/** An ordinary class of the tests, which also serves as a fixture. */
public interface Greeter {
  record Name(String text) {}

  String greet(Name name);
}
