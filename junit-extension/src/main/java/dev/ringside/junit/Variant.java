package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.jdks.InstalledJdks;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.platform.commons.function.Try;

/** One cell of a test's matrix. */
record Variant(CompilerKind compiler, OptionalInt jdk, OptionalInt release) {
  private static final Pattern RELEASE =
      Pattern.compile("(?m)^(?:--release|--?source)[=\n](?:1\\.)?(\\d{1,3})$");

  /** The compiler without processors and options. The variant must be available. */
  TestCompiler bare() {
    return isOnAnotherJdk()
        ? compiler.on(InstalledJdks.homeOf(jdk.getAsInt()).orElseThrow())
        : compiler.onThisJdk();
  }

  /**
   * Lets javac load, or Kotlin's worker start, while the cases are listed and other variants run.
   * If that fails, the variant's own run says why.
   */
  void startEarly() {
    if (compiler.compilesKotlin() || !isOnAnotherJdk()) {
      Try<TestCompiler> unused = Try.call(this::bare);
    }
  }

  int jdkInEffect() {
    return jdk.orElse(Runtime.version().feature());
  }

  int releaseInEffect() {
    return release.orElse(jdkInEffect());
  }

  /** The cells that this one can be where it is not skipped. No JDK has a later release. */
  Stream<Variant> onSomeMachine() {
    if (releaseInEffect() <= jdkInEffect()) {
      return Stream.of(this);
    }
    return jdk.isPresent()
        ? Stream.of()
        : IntStream.rangeClosed(releaseInEffect(), CaseSettings.LAST_VERSION)
            .mapToObj(later -> new Variant(compiler, OptionalInt.of(later), release));
  }

  /** The release that options choose, if they do. The last one counts. */
  static OptionalInt releaseIn(List<String> options) {
    return RELEASE
        .matcher(String.join("\n", options))
        .results()
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .reduce((earlier, later) -> later);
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
                + jdkInEffect()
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
