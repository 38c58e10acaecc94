package dev.ringside.junit;

import java.util.Optional;
import java.util.stream.Stream;

/** Options, of which a prefix such as {@code ecj:} may say that they are for one compiler only. */
record CompilerOption(Optional<CompilerKind> onlyFor, String text) {
  static CompilerOption parse(String written) {
    Optional<CompilerKind> onlyFor =
        Stream.of(CompilerKind.values()).filter(kind -> written.startsWith(kind + ":")).findAny();
    return new CompilerOption(onlyFor, written.substring(prefix(onlyFor).length()));
  }

  boolean isFor(CompilerKind compiler) {
    return onlyFor.orElse(compiler) == compiler;
  }

  String prefix() {
    return prefix(onlyFor);
  }

  private static String prefix(Optional<CompilerKind> onlyFor) {
    return onlyFor.map(kind -> kind + ":").orElse("");
  }
}
