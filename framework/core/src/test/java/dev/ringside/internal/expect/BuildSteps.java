package dev.ringside.internal.expect;

import dev.ringside.assertj.BuildAssert;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.build.Build;
import dev.ringside.truth.BuildSubject;

/** Each assertion on a build, as its call in AssertJ and its call in Truth. */
record BuildSteps(Chain<BuildAssert, BuildSubject> chain) implements Steps {
  static BuildSteps that(Build build) {
    return new BuildSteps(
        Chain.start(
            () -> RingsideAssertions.assertThat(build),
            softly -> softly.assertThat(build),
            truth -> truth.about(BuildSubject.builds()).that(build)));
  }

  BuildSteps matchesACleanBuild() {
    return new BuildSteps(
        chain.then(BuildAssert::matchesACleanBuild, BuildSubject::matchesACleanBuild));
  }

  BuildSteps failsLikeACleanBuild() {
    return new BuildSteps(
        chain.then(BuildAssert::failsLikeACleanBuild, BuildSubject::failsLikeACleanBuild));
  }

  BuildSteps recompiledExactly(String... paths) {
    return new BuildSteps(
        chain.then(it -> it.recompiledExactly(paths), it -> it.recompiledExactly(paths)));
  }

  BuildSteps recompiledNothing() {
    return new BuildSteps(
        chain.then(BuildAssert::recompiledNothing, BuildSubject::recompiledNothing));
  }

  BuildSteps reprocessedExactly(String... types) {
    return new BuildSteps(
        chain.then(it -> it.reprocessedExactly(types), it -> it.reprocessedExactly(types)));
  }

  BuildSteps wasIncremental() {
    return new BuildSteps(chain.then(BuildAssert::wasIncremental, BuildSubject::wasIncremental));
  }
}
