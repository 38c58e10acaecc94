package dev.ringside.kotlinbenchmark;

import java.util.List;
import java.util.stream.Stream;

/** A library, and the flags of the JVM that runs its tests. */
enum Tool {
  RINGSIDE,
  KCTFORK,
  /** With the flags of Ringside's worker, and without the compilers on the fixture's class path. */
  KCTFORK_TUNED;

  List<String> flags() {
    return switch (this) {
      case RINGSIDE -> List.of();
      case KCTFORK -> openingJavac().toList();
      case KCTFORK_TUNED ->
          Stream.concat(
                  openingJavac(),
                  Stream.of(
                      "-XX:TieredStopAtLevel=1",
                      "-XX:ReservedCodeCacheSize=240m",
                      "-XX:MetaspaceSize=256m",
                      "-XX:+UseSerialGC"))
              .toList();
    };
  }

  private static Stream<String> openingJavac() {
    return Stream.of("api code comp file jvm main parser processing tree util".split(" "))
        .map(name -> "--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
  }
}
