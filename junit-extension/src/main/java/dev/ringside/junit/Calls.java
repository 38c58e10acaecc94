package dev.ringside.junit;

import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.Lookup;
import dev.ringside.internal.expect.ProcessorExpectation;
import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Checks who claims what, who is never called, and that a processor under test is called. */
final class Calls {
  private final Setup setup;
  private final ProcessorTest test;
  private final Compilation compilation;
  private final CompilationExpectation expect;

  Calls(Setup setup, Compilation compilation) {
    this.setup = setup;
    this.test = setup.test().orElseThrow();
    this.compilation = compilation;
    this.expect = new CompilationExpectation(compilation);
  }

  void verify() {
    verifyDeclared();
    if (areExpected() || compilation.processors().isEmpty()) {
      expect.calledAProcessor();
    }
  }

  void verifyDeclared() {
    for (Claim claim : test.claims()) {
      ProcessorExpectation processor =
          expect.processor(claim.byName().isEmpty() ? claim.by().getName() : claim.byName());
      String[] annotations = join(claim.annotations(), claim.annotationNames());
      if (annotations.length == 0) {
        processor.claimedNothing();
      } else {
        processor.claimedOnly(annotations);
      }
    }
    idle().forEach(ProcessorExpectation::wasNeverCalled);
  }

  boolean declaresIdleProcessors() {
    return test.neverCalled().length + test.neverCalledByName().length > 0;
  }

  /** Whether the test has a processor under test that is meant to be called. */
  boolean areExpected() {
    List<ProcessorId> idle = idle().stream().map(one -> one.processor().id()).toList();
    return !isOnlyAboutTheModel()
        && compilation.processorsUnderTest().stream().anyMatch(one -> !idle.contains(one.id()));
  }

  /** Such a test has its processors only because it stands in their test class. */
  private boolean isOnlyAboutTheModel() {
    return compilation.processors().stream()
            .anyMatch(processor -> processor.role() == ProcessorInfo.Role.ONLOOKER)
        && !setup.namesItsOwnProcessors()
        && !Usage.hasGoldenFolder(test)
        && compilation.rounds().stream().limit(1).allMatch(round -> round.annotations().isEmpty());
  }

  private List<ProcessorExpectation> idle() {
    return Stream.of(join(test.neverCalled(), test.neverCalledByName()))
        .map(expect::processor)
        .toList();
  }

  private static String[] join(Class<?>[] types, String[] names) {
    return Stream.concat(Arrays.stream(Lookup.namesOf(types)), Arrays.stream(names))
        .toArray(String[]::new);
  }
}
