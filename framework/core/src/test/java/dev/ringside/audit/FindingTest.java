package dev.ringside.audit;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Finding.Harm;
import dev.ringside.internal.request.Edit;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FindingTest {
  @TempDir Path cases;

  @Test
  void findingsAreSortedWorstFirst() {
    TestCompiler compiler =
        TestCompiler.javac()
            .withProcessors(Faulty.InputOrder::new, Faulty.NeedsJavac::new, Faulty.Leaky::new);
    Audit audit =
        Audit.of(compiler, AuditTest.FIXTURE)
            .only(Check.SOURCE_ORDER, Check.WRAPPED_ENVIRONMENT, Check.HYGIENE);
    assertThat(audit.run().findings())
        .extracting(Finding::check, Finding::harm)
        .containsExactly(
            tuple(Check.HYGIENE, Harm.WRONG_OUTPUT),
            tuple(Check.WRAPPED_ENVIRONMENT, Harm.BROKEN_BUILD),
            tuple(Check.SOURCE_ORDER, Harm.NUISANCE));
  }

  @Test
  void oneFaultHasOneIdWhateverTheFixture() {
    Finding first = orderFault("One", "Two");
    Finding second = orderFault("Three", "Four");
    assertThat(first.id())
        .isEqualTo(second.id())
        .isEqualTo("SOURCE_ORDER InputOrder: a file differs");
    assertThat(first.acceptedAs()).isNotEqualTo(second.acceptedAs());
  }

  @Test
  void theLineForARefusedCallHoldsForBothCompilers() {
    assertThat(List.of(TestCompiler.javac(), TestCompiler.ecj()))
        .map(one -> Audit.of(one.withProcessors(Faulty.Swallowing::new), marked("@A class X {}")))
        .flatMap(audit -> audit.only(Check.HYGIENE).run().findings())
        .map(Finding::acceptedAs)
        .hasSize(2)
        .containsOnly(
            "HYGIENE Swallowing: creates a file that the Filer refuses, since it exists -> createSourceFile(XSwallowing)");
  }

  @Test
  void theLineForAnOldSourceVersionHoldsForEveryRelease() {
    TestCompiler compiler = TestCompiler.javac().withProcessors(Faulty.Dated::new);
    assertThat(List.of(compiler, compiler.withRelease(11)))
        .map(one ->
            Audit.of(one, AuditTest.FIXTURE)
                .only(Check.HYGIENE)
                .run()
                .findings()
                .get(0)
                .acceptedAs())
        .containsOnly("HYGIENE Dated: supports a source version older than the compilation's");
  }

  @Test
  void savingACaseOverwritesNothing() throws IOException {
    TestCompiler compiler =
        TestCompiler.javac()
            .withProcessors(() -> p().claiming())
            .withOptions("-Atext=a #b", "--release", "11");
    Finding finding =
        Audit.of(compiler, marked("@A class X {}")).only(Check.STARVATION).run().findings().get(0);
    Path first = finding.saveAsCase(cases);
    Files.writeString(first.resolve("input/X.java"), "edited");
    Path second = finding.saveAsCase(cases);
    assertThat(first.resolve("input/X.java")).hasContent("edited");
    assertThat(second).hasFileName("starvation-p-2");
    assertThat(Source.fromFolder(second.resolve("input"))).isEqualTo(finding.input());
    assertThat(second.resolve("options.txt")).hasContent("\"-Atext=a #b\"\n--release\n11");
    assertThat(second.resolve("README.txt")).hasContent(finding.toString());
  }

  @Test
  void theStepsOfARebuildAreSavedToo() {
    List<Source> x = List.of(Source.of("class X {}"));
    List<Edit> steps = List.of(new Edit(x, List.of()), new Edit(List.of(), List.of("X.java")));
    Path saved = new CaseFolder(x, List.of(), steps).writeBelow(cases, "REBUILD P", "It forgets.");
    assertThat(Source.fromFolder(saved))
        .map(Source::path)
        .containsExactly(
            "README.txt", "input/X.java", "steps/1/input/X.java", "steps/2/deleted.txt");
  }

  private static Finding orderFault(String one, String other) {
    return Audit.of(
            TestCompiler.javac().withProcessors(Faulty.InputOrder::new),
            marked("@A class " + one + " {}"),
            marked("@A class " + other + " {}"))
        .only(Check.SOURCE_ORDER)
        .run()
        .findings()
        .get(0);
  }
}
