package dev.ringside.internal.expect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.result.GeneratedFile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
