package dev.ringside.examples.claims;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.examples.claims.ClaimsDemo.USER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.palantir.javapoet.JavaFile;
import dev.ringside.CrashException;
import dev.ringside.TestCompiler;
import dev.ringside.examples.builder.BuilderProcessor;
import dev.ringside.junit.Claim;
import dev.ringside.junit.Outcome;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How processors are found, how often they run, and what their return values do. */
class ClaimsTest {
  @Test
  void aClaimStarvesLaterProcessors() {
    Compilation compilation =
        TestCompiler.javac()
            .withProcessors(GreedyProcessor::new, LogProcessor::new)
            .compile(Source.of(USER));

    assertThat(compilation).processor(GreedyProcessor.class).claimed(Entity.class);
    assertThat(compilation)
        .processor(LogProcessor.class)
        .wasNeverCalled()
        .wasStarvedBy(GreedyProcessor.class);
    assertThat(compilation).round(1).calledInOrder(GreedyProcessor.class);
  }

  @ProcessorTest(
      code = USER,
      processors = {GreedyProcessor.class, LogProcessor.class},
      claims = @Claim(by = GreedyProcessor.class, annotations = Entity.class),
      neverCalled = LogProcessor.class)
  void theSameWithAnnotationsAlone() {}

  @ProcessorTest(
      code = USER,
      processors = {LogProcessor.class, GreedyProcessor.class})
  void whoRanOnceRunsInEveryRound(Compilation compilation) {
    assertThat(compilation).round(1).hadRoots("demo.User");
    assertThat(compilation).round(2).hadRoots("demo.UserTable");
    assertThat(compilation).round(3).wasLast();
    assertThat(compilation).processor(LogProcessor.class).wasCalledInRounds(1, 2, 3);
  }

  @ProcessorTest(code = USER, processors = GreedyProcessor.class)
  void returningTrueClaimsOnlyWhatWasOffered(Compilation compilation) {
    assertThat(compilation).processor(GreedyProcessor.class).alwaysReturned(true);
    assertThat(compilation).processor(GreedyProcessor.class).inRound(2).claimedNothing();
  }

  @ProcessorTest(
      code = "class Plain {}",
      processors = LogProcessor.class,
      neverCalled = LogProcessor.class)
  void initialisedIsNotCalled(Compilation compilation) {
    assertThat(compilation).processor(LogProcessor.class).wasInitialized();
  }

  @ProcessorTest(code = USER, factory = "behindAStar", neverCalled = LogProcessor.class)
  void aStarThatReturnsTrueTakesEverything(Compilation compilation) {
    assertThat(compilation).processor(LogProcessor.class).wasNeverInitialized();
  }

  List<Object> behindAStar() {
    return List.of(Stub.claiming("*"), new LogProcessor());
  }

  @ProcessorTest(
      code = USER,
      factory = "throwing",
      outcome = Outcome.CRASH,
      thrown = IllegalStateException.class)
  void aCrashEndsTheRounds(CrashException crash) {
    assertThat(crash.partialResult()).hadRoundCount(1);
  }

  Stub throwing() {
    return Stub.throwing(new IllegalStateException());
  }

  @Test
  void aBuildFindsProcessorsThroughTheirServiceFile() {
    Path[] path = TestCompiler.pathOf(BuilderProcessor.class, JavaFile.class);
    Compilation compilation =
        TestCompiler.javac()
            .withProcessorPath(path)
            .compile(Source.fromResourceFolder("builder/point/input"));

    assertThat(compilation).processor(BuilderProcessor.class).generatedExactly("demo.PointBuilder");
  }

  @Test
  void aFailureSaysWhy() {
    Compilation compilation =
        TestCompiler.javac()
            .withProcessors(GreedyProcessor::new, LogProcessor::new)
            .compile(Source.of(USER));
    assertThatThrownBy(
            () -> assertThat(compilation).processor(LogProcessor.class).wasOffered(Entity.class))
        .hasMessageStartingWith(
            """
            Expected LogProcessor to be offered @Entity, but it was never called.
            GreedyProcessor, which runs before it, claimed @Entity in round 1.

            Round 1   roots: demo.User   annotations: @Entity
              1. GreedyProcessor   offered @Entity   returned true   claimed @Entity
                   wrote demo/UserTable.java
              -  LogProcessor      not reached: nothing was left unclaimed
            """);
  }
}
