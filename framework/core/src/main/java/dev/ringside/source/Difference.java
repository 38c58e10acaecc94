package dev.ringside.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How two files differ. */
public final class Difference {
  /**
   * One place at which the files differ.
   *
   * @param name where it is, such as {@code PointBuilder > build() > return}
   * @param problem what is wrong there, such as {@code differs} or {@code missing}
   * @param expected what the expected file has there
   * @param actual what the actual file has there
   */
  public record Place(String name, String problem, Excerpt expected, Excerpt actual) {
    /** The name and the problem, with the line numbers if any lines are quoted. */
    public String heading() {
      boolean quotesLines =
          actual.line > 0 && !(expected.lines.isEmpty() && actual.lines.isEmpty());
      return name
          + ": "
          + problem
          + (quotesLines
              ? " (expected line " + expected.line + ", actual line " + actual.line + ")"
              : "");
    }
  }

  /**
   * What one file has at a place, cut to a few short lines.
   *
   * @param line the number of the first line, or of the line near which something is absent; 0
   *     where bytes are compared
   * @param lines empty if the file has nothing there
   * @param continues whether further lines were left out
   * @param column where in the first of these lines the difference starts, from 0; -1 if unknown
   */
  public record Excerpt(int line, List<String> lines, boolean continues, int column) {
    /** Copies the list. */
    public Excerpt {
      lines = List.copyOf(lines);
    }
  }

  private final List<Place> details;
  private final boolean hasMorePlaces;
  private final String expected;
  private final String actual;

  Difference(List<Place> details, boolean hasMorePlaces, String expected, String actual) {
    this.details = List.copyOf(details);
    this.hasMorePlaces = hasMorePlaces;
    this.expected = expected;
    this.actual = actual;
  }

  /** Where, such as {@code PointBuilder > build() > return}; the first ten places at most. */
  public List<String> places() {
    return details.stream().map(Place::name).toList();
  }

  /** The same places, each with its problem and its lines from both files. */
  public List<Place> details() {
    return details;
  }

  /** Whether the files differ in more places than are listed. */
  public boolean hasMorePlaces() {
    return hasMorePlaces;
  }

  /** The line of the first place in the expected file. */
  public int expectedLine() {
    return details.get(0).expected().line();
  }

  /** The line of the first place in the actual file. */
  public int actualLine() {
    return details.get(0).actual().line();
  }

  /** Each place with its lines from both files, as text. */
  public String description() {
    return details.stream()
        .map(PlaceText::of)
        .collect(joining("\n", "", hasMorePlaces ? "\n... and more" : ""));
  }

  /** The whole expected text. */
  public String expected() {
    return expected;
  }

  /** The whole actual text. */
  public String actual() {
    return actual;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Difference that
        && details.equals(that.details)
        && hasMorePlaces == that.hasMorePlaces
        && expected.equals(that.expected)
        && actual.equals(that.actual);
  }

  @Override
  public int hashCode() {
    return Objects.hash(details, hasMorePlaces, expected, actual);
  }

  /** The description. */
  @Override
  public String toString() {
    return description();
  }
}
