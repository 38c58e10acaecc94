package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Truth;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.build.Build;
import dev.ringside.internal.expect.BuildExpectation;
import org.jspecify.annotations.Nullable;

/** Propositions about one build in a series. */
@SuppressWarnings("exports") // Whoever uses this package has Truth.
public final class BuildSubject extends ExpectationSubject<BuildExpectation> {
  private BuildSubject(FailureMetadata metadata, @Nullable Build actual) {
    super(metadata, actual, actual == null ? null : new BuildExpectation(actual));
  }

  /** Starts a proposition about a build. */
  public static BuildSubject assertThat(@Nullable Build actual) {
    return Truth.assertAbout(builds()).that(actual);
  }

  /** For {@code assertWithMessage(…).about(…)} and {@code Expect}. */
  public static Factory<BuildSubject, Build> builds() {
    return BuildSubject::new;
  }

  /**
   * Both builds succeed, and all output is that of a clean build, but for the arguments of
   * {@code @Generated} and what the test's comparison masks.
   */
  @CanIgnoreReturnValue
  public BuildSubject matchesACleanBuild() {
    verify(BuildExpectation::matchesACleanBuild);
    return this;
  }

  /** Both builds fail, and this one has no error that a clean build lacks. */
  @CanIgnoreReturnValue
  public BuildSubject failsLikeACleanBuild() {
    verify(BuildExpectation::failsLikeACleanBuild);
    return this;
  }

  /** The tool gave the compiler exactly the sources with these paths. */
  @CanIgnoreReturnValue
  public BuildSubject recompiledExactly(String... paths) {
    verify(it -> it.recompiledExactly(paths));
    return this;
  }

  /** The tool gave the compiler no source. */
  @CanIgnoreReturnValue
  public BuildSubject recompiledNothing() {
    verify(BuildExpectation::recompiledNothing);
    return this;
  }

  /** Processors were offered exactly these types as class files. */
  @CanIgnoreReturnValue
  public BuildSubject reprocessedExactly(String... types) {
    verify(it -> it.reprocessedExactly(types));
    return this;
  }

  /** The tool did not fall back to a full build. */
  @CanIgnoreReturnValue
  public BuildSubject wasIncremental() {
    verify(BuildExpectation::wasIncremental);
    return this;
  }
}
