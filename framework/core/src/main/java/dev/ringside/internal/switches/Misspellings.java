package dev.ringside.internal.switches;

import dev.ringside.internal.text.NearNames;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds names that nearly are a switch's. Others, such as ringside.version, are the build's own.
 */
final class Misspellings {
  private static final List<String> VARIABLES = ours(System.getenv().keySet()).toList();

  private Misspellings() {}

  static void refuse() {
    VARIABLES.forEach(name -> refuse(name, Switch::variable));
    ours(System.getProperties().keySet()).forEach(name -> refuse(name, Switch::key));
    ours(JunitFile.ofTheTests().keySet()).forEach(name -> refuse(name, Switch::key));
  }

  private static void refuse(String name, Function<Switch, String> spelling) {
    List<String> known = Stream.of(Switch.values()).map(spelling).toList();
    if (known.contains(name)) {
      return;
    }
    for (String right : known) {
      if (!NearNames.hint(ending(name), List.of(ending(right))).isEmpty()) {
        throw new IllegalStateException(
            "Ringside has no switch " + name + ". Did you mean " + right + "?");
      }
    }
  }

  private static Stream<String> ours(Set<?> names) {
    return names.stream()
        .map(Object::toString)
        .filter(name -> name.length() > Switch.PREFIX.length())
        .filter(name -> name.regionMatches(true, 0, Switch.PREFIX, 0, Switch.PREFIX.length() - 1));
  }

  private static String ending(String name) {
    return name.substring(Switch.PREFIX.length()).replace(".", "").replace("_", "");
  }
}
