package dev.ringside.audit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Rebuilding;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an audit must not take for a pass. */
final class AuditBlindSpotsTest {
  private static final Source X = Source.of("@Deprecated class X {}");

  @Test
  void aStubDoesNotStandInForTheProcessor() {
    TestCompiler compiler = TestCompiler.javac().withProcessors(Stub.observing(), () -> p("A"));
    AuditReport report = Audit.of(compiler, X).run();
    assertThat(report.passed()).isEmpty();
    assertThatThrownBy(() -> assertThat(report).hasNoFindings())
        .hasMessageContaining("no processor was called");
  }

  @Test
  void generatedCodeThatDoesNotCompileFailsTheAuditAndErasesNothingAccepted(@TempDir Path folder)
      throws IOException {
    String listed = "[x]\nLINT P: an old finding  # why\nRERUN P: another\n";
    Path file = Files.writeString(folder.resolve("accepted.txt"), listed);
    TestCompiler compiler =
        TestCompiler.javac()
            .withProcessors(() -> p().first(t -> t.source("G", "class G { Strnig s; }")));
    AuditReport report =
        Audit.of(compiler, X).only(Check.RERUN, Check.LINT).accepting(file, "x").run();

    assertThatThrownBy(() -> RingsideAssertions.assertThat(report.accept()).hasNoFindings())
        .hasMessageContainingAll(
            "the generated code does not compile for the plain fixture", "Strnig");
    assertThatThrownBy(() -> RingsideAssertions.assertThat(report).passed(Check.RERUN))
        .hasMessageContaining("the generated code does not compile");
    assertThat(file).hasContent(listed);
  }

  @Test
  void aFixtureThatFailsErasesNoFindingOfACheckThatItStops(@TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("accepted.txt"), "[x]\nLINT P: old\nRERUN P: old\n");
    Audit audit =
        Audit.of(
            TestCompiler.javac().withProcessors(() -> p()), Source.of("class X { Strnig s; }"));
    assertThat(audit.only(Check.RERUN, Check.LINT).accepting(file, "x").run().gone())
        .containsExactly("RERUN P: old");
  }

  @Test
  void procOnlyErasesNoFindingOfACheckThatItStops(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("accepted.txt"), "[x]\nLINT P: old\nRERUN P: old\n");
    Audit audit =
        Audit.of(TestCompiler.javac().withProcessors(() -> p()).withOptions("-proc:only"), X);
    assertThat(audit.only(Check.RERUN, Check.LINT).accepting(file, "x").run().gone())
        .containsExactly("RERUN P: old");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceIsKnownByItsFilesName() {
    String compact = Marks.IMPORT + "@A record Point() {} void main() {}";
    Audit audit =
        Audit.of(
            TestCompiler.javac().withProcessors(() -> p("A")), Source.at("Main.java", compact));
    assertThat(audit.only(Check.LATE_TYPES).run().notRun().get(Check.LATE_TYPES))
        .contains("is compact");

    TestCompiler generating =
        TestCompiler.javac().withProcessors(() -> p().first(t -> t.source("G", compact)));
    RingsideAssertions.assertThat(generating.compile(X))
        .generatedSource("G")
        .containsMembers("void main() {}");
  }

  @Test
  void whatNeedsCompiledCodeDoesNotPassWithoutIt() {
    TestCompiler compiler =
        TestCompiler.javac().withProcessors(Rebuilding.PerType::new).withOptions("-proc:only");
    AuditReport report =
        Audit.of(compiler, Source.of(Marks.IMPORT + "@A class X { int id; }"))
            .waiving(Check.LOCALE, Check.PLATFORM)
            .run();
    assertThat(report.findings()).isEmpty();
    for (Check check :
        EnumSet.of(
            Check.INCREMENTAL,
            Check.REBUILD,
            Check.NAMES,
            Check.SHAPES,
            Check.LINT,
            Check.RELEASE,
            Check.DEPENDENCIES)) {
      assertThat(report.notRun()).containsEntry(check, "under -proc:only no code is compiled");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aByteOrderMarkThatComesOrGoesIsAFinding(boolean atFirst) {
    AtomicInteger runs = new AtomicInteger();
    TestCompiler compiler =
        TestCompiler.javac()
            .withProcessors(() -> {
              String mark = (runs.incrementAndGet() == 1) == atFirst ? "\uFEFF" : "";
              return p().first(t -> t.resource("a.txt", mark + "text"));
            });
    assertThat(Audit.of(compiler, X).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("a.txt differs", "starts with a byte-order mark");
  }

  @Test
  void aRandomFileIsSeenBesideAConstantOneOfTheSameName() {
    Scripted.Script both =
        turn -> {
          try (Writer out = turn.filer().createResource(SOURCE_OUTPUT, "", "x.txt").openWriter()) {
            out.write(UUID.randomUUID().toString());
          }
          turn.resource("x.txt", "constant");
        };
    assertThat(findings(Check.RERUN, both, X))
        .singleElement()
        .asString()
        .contains("x.txt in SOURCE_OUTPUT differs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MMM d, yyyy",
        "dd.MM.yyyy",
        "yyyyMMdd",
        "yyyyMMdd'0930'",
        "M/d/yy",
        "EEEE, d MMMM yyyy"
      })
  void todaysDateIsSeenInAnyUsualForm(String pattern) {
    String today =
        LocalDate.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern(pattern, Locale.US));
    Scripted.Script stamp = turn -> turn.resource("a.txt", "Made on " + today + ".");
    assertThat(findings(Check.RERUN, stamp, X))
        .singleElement()
        .asString()
        .contains("compiled again tomorrow");
    assertThat(findings(Check.RERUN, stamp, Source.of("/** " + today + " */ class X {}")))
        .isEmpty();
  }

  @Test
  void aLongerNumberIsNoDate() {
    String digits = LocalDate.now(ZoneId.systemDefault()).format(DateTimeFormatter.BASIC_ISO_DATE);
    assertThat(
            findings(Check.RERUN, t -> t.resource("a.txt", "777" + digits + " " + digits + "7"), X))
        .isEmpty();
  }

  @Test
  void twoCausesOfOneMissingFileAreTwoFindings() {
    Scripted.Script fussy =
        turn -> {
          boolean isPlain = turn.env().getClass().getName().startsWith("com.sun.");
          if (isPlain && turn.env().getElementUtils().getTypeElement("X") != null) {
            turn.resource("a.txt", "text");
          }
        };
    AuditReport report =
        Audit.of(TestCompiler.javac().withProcessors(() -> p().first(fussy)), X)
            .only(Check.LATE_TYPES, Check.WRAPPED_ENVIRONMENT)
            .run();
    assertThat(report).hasFindingsFrom(Check.LATE_TYPES, Check.WRAPPED_ENVIRONMENT);
  }

  @Test
  void aFileThatIsMissingForLateTypesAndInGradleIsTwoFindings() {
    Audit audit =
        Audit.of(
            TestCompiler.javac().withProcessors(Faulty.Fussy::new),
            marked("@A class One extends Base {}"),
            marked("@A class Two {}"),
            Source.of("class Base {}"));
    assertThat(audit.only(Check.LATE_TYPES, Check.INCREMENTAL).run())
        .hasFindingsFrom(Check.LATE_TYPES, Check.INCREMENTAL);
  }

  @Test
  void eachKindOfRefusedCallGetsAdviceThatFits() {
    List<Scripted.Script> calls =
        List.of(
            t -> t.resource("a.txt", ""),
            t -> t.resource("a.txt", ""),
            t -> t.filer().getResource(CLASS_OUTPUT, "", "a.txt"),
            t -> t.filer().getResource(CLASS_OUTPUT, "", "../b.txt"),
            t -> t.source("not a name", ""));
    Scripted.Script swallowing =
        turn -> {
          for (Scripted.Script call : calls) {
            try {
              call.run(turn);
            } catch (IOException | IllegalArgumentException ignored) {
              // That is the fault.
            }
          }
        };
    assertThat(findings(Check.HYGIENE, swallowing, X))
        .map(Finding::toString)
        .satisfiesExactly(
            one -> assertThat(one).contains("createResource", "the second file"),
            one -> assertThat(one).contains("getResource", "Read a resource before it is created"),
            one -> assertThat(one).contains("../b.txt", "Give a relative name"),
            one -> assertThat(one).contains("not a name", "Give a legal type name"));
  }

  private static List<Finding> findings(Check check, Scripted.Script script, Source source) {
    return Audit.of(TestCompiler.javac().withProcessors(() -> p().first(script)), source)
        .only(check)
        .run()
        .findings();
  }
}
