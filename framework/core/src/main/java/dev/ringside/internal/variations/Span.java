package dev.ringside.internal.variations;

/** A stretch of text in the source that has this path. */
public record Span(String file, int start, int end) {
  boolean holds(Span other) {
    return file.equals(other.file) && start <= other.start && other.end <= end;
  }

  Span between(int from, int to) {
    return new Span(file, from, to);
  }

  Span atStart() {
    return between(start, start);
  }

  Span atEnd() {
    return between(end, end);
  }
}
