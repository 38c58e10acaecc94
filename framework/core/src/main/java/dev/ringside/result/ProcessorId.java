package dev.ringside.result;

/**
 * Tells one processor of a compilation from the others, even from another instance of its class.
 *
 * @param className the binary name of the processor's class
 * @param position its place among the processors, from 1
 * @param name the class's simple name or a stub's name; {@code Name#1}, {@code Name#2} and so on
 *     where processors would share one
 */
public record ProcessorId(String className, int position, String name) {
  /** The name. */
  @Override
  public String toString() {
    return name;
  }
}
