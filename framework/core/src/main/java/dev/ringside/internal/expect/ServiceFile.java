package dev.ringside.internal.expect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.GeneratedFile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads a generated service file as {@link java.util.ServiceLoader} will. */
record ServiceFile(GeneratedFile file) {
  /** The providers in their order, repeated ones too. */
  List<String> providers() {
    return new String(file.bytes(), UTF_8)
        .lines()
        .map(line -> line.replaceFirst("#.*", "").trim())
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** A nested provider may be expected by its binary or its canonical name. */
  Optional<String> differenceFrom(Set<String> expected) {
    List<String> listed = providers();
    Set<String> asExpected =
        listed.stream()
            .map(name -> expected.contains(name) ? name : name.replace('$', '.'))
            .collect(toSet());
    return asExpected.equals(expected) && listed.size() == expected.size()
        ? Optional.empty()
        : Optional.of("it lists " + Phrases.list(new TreeSet<>(listed)));
  }

  /** A fault of the file itself, whichever providers are expected. It is worded to follow "but". */
  Optional<String> fault() {
    Set<String> seen = new HashSet<>();
    for (String provider : providers()) {
      if (provider.startsWith("\uFEFF")) {
        return Optional.of("it has a byte-order mark, for which ServiceLoader rejects the file");
      } else if (!provider
          .codePoints()
          .allMatch(c -> c == '.' || Character.isJavaIdentifierPart(c))) {
        return Optional.of(
            "\"" + provider + "\" is no class name, so ServiceLoader rejects the file");
      } else if (!seen.add(provider)) {
        return Optional.of("it lists " + provider + " twice");
      }
    }
    return Optional.empty();
  }
}
