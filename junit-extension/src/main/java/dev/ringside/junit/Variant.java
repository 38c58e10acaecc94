package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.jdks.InstalledJdks;
import java.util.Optional;
import java.util.OptionalInt;

/** One cell of a test's matrix. */
record Variant(CompilerKind compiler, OptionalInt jdk, OptionalInt release) {
  /** The compiler without processors and options. The variant must be available. */
  TestCompiler bare() {
    return isOnAnotherJdk()
        ? compiler.on(InstalledJdks.homeOf(jdk.getAsInt()).orElseThrow())
        : compiler.onThisJdk();
  }

  boolean isOnAnotherJdk() {
    return jdk.isPresent() && jdk.getAsInt() != Runtime.version().feature();
  }

  /** Why this variant cannot run on this machine, if it cannot. */
  Optional<String> obstacle() {
    if (isOnAnotherJdk() && InstalledJdks.homeOf(jdk.getAsInt()).isEmpty()) {
      return Optional.of(InstalledJdks.describeMissing(jdk.getAsInt()));
    }
    return release.isEmpty() || bare().supportsRelease(release.getAsInt())
        ? Optional.empty()
        : Optional.of(
            "JDK "
                + jdk.orElse(Runtime.version().feature())
                + " lacks release "
                + release.getAsInt()
                + " for "
                + compiler
                + ".");
  }

  @Override
  public String toString() {
    return compiler
        + (jdk.isEmpty() ? "" : ", JDK " + jdk.getAsInt())
        + (release.isEmpty() ? "" : ", release " + release.getAsInt());
  }
}
