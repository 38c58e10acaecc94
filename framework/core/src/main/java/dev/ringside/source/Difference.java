package dev.ringside.source;

import java.util.List;

/**
 * How two files differ.
 *
 * @param places where, such as {@code PointBuilder > build() > return}; the first ten at most
 * @param expectedLine the line of the first place in the expected file
 * @param actualLine the line of the first place in the actual file
 * @param description each place with its lines from both files
 * @param expected the whole expected text
 * @param actual the whole actual text
 */
public record Difference(
    List<String> places,
    int expectedLine,
    int actualLine,
    String description,
    String expected,
    String actual) {

  /** Copies the list. */
  public Difference {
    places = List.copyOf(places);
  }

  /** The description. */
  @Override
  public String toString() {
    return description;
  }
}
