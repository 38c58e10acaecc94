package dev.ringside.source;

import dev.ringside.source.Difference.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the first places at which two files differ. */
final class DifferenceBuilder {
  private static final int MOST_PLACES = 10;

  /** Two problems with the same name on the same lines are shown as one. */
  private record Key(String name, int expectedLine, int actualLine) {}

  private final Map<Key, Place> places = new LinkedHashMap<>();
  private boolean hasMore;

  boolean isFull() {
    return hasMore;
  }

  void add(String name, String problem, Lines expected, Lines actual) {
    Key key = new Key(name, expected.line(), actual.line());
    if (places.size() == MOST_PLACES && !places.containsKey(key)) {
      hasMore = true;
    } else {
      places.putIfAbsent(key, new Place(name, problem, expected.excerpt(), actual.excerpt()));
    }
  }

  /** Empty if no place was added. */
  Optional<Difference> build(String expected, String actual) {
    List<Place> inOrder =
        places.values().stream()
            .sorted(Comparator.comparingInt(place -> place.actual().line()))
            .toList();
    return inOrder.isEmpty()
        ? Optional.empty()
        : Optional.of(new Difference(inOrder, hasMore, expected, actual));
  }
}
