package dev.ringside.audit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each finding names the one trait that is its cause. */
@SuppressWarnings({"DefaultCharset", "StringCaseLocaleUsage"})
@Tag("slow")
final class PlatformCheckTest {
  private static final Source X = Source.of("class X {}");

  @Test
  void aSoundProcessorTakesOneCompilationForBothChecks() {
    AuditReport report = audit(() -> p().first(t -> t.source("G", "/** Größe */ class G {}\n")));
    assertThat(report).passed(Check.LOCALE, Check.PLATFORM);
    assertThat(report.compilations()).isEqualTo(2);
  }

  @Test
  void theLineSeparatorIsANuisanceAndNoFaultOfTheLocale() {
    AuditReport report =
        audit(() -> p().first(t -> t.resource("a.txt", "a" + System.lineSeparator())));
    assertThat(report).passed(Check.LOCALE);
    assertThat(report.findings())
        .singleElement()
        .asString()
        .contains(
            "PLATFORM: P, with another line separator",
            "a.txt differs",
            "its lines end in",
            "Harm: a nuisance");
  }

  @Test
  void eachOfSeveralCausesHasItsOwnFindingEvenBehindACrash() {
    AuditReport report = audit(() -> p().first(PlatformCheckTest::dependOnEverything));
    assertThat(report.findings())
        .map(Finding::id)
        .containsExactlyInAnyOrder(
            "LOCALE P: with another default locale -> a file differs",
            "PLATFORM P: with another default charset -> a file differs",
            "PLATFORM P: with another time zone -> a file differs",
            "PLATFORM P: with another working folder -> throws UncheckedIOException");
  }

  @Test
  void aRelativePathThatTheTestGivesIsNoFaultOfTheProcessor() {
    TestCompiler compiler =
        TestCompiler.javac()
            .withOptions("-Afile=pom.xml")
            .withProcessors(
                () -> p().first(t -> Files.size(Path.of(t.env().getOptions().get("file")))));
    assertThat(Audit.of(compiler, X).only(Check.PLATFORM).run()).passed(Check.PLATFORM);
  }

  private static void dependOnEverything(Scripted.Turn turn) throws IOException {
    turn.resource("locale.txt", "id".toUpperCase());
    turn.resource("zone.txt", "hour " + Instant.EPOCH.atZone(ZoneId.systemDefault()).toLocalTime());
    try (OutputStream out =
        turn.filer()
            .createResource(StandardLocation.CLASS_OUTPUT, "", "charset.txt")
            .openOutputStream()) {
      out.write("Größe".getBytes());
    }
    turn.resource("folder.txt", "size " + Files.size(Path.of("pom.xml")));
  }

  private static AuditReport audit(ProcessorSupplier processor) {
    return Audit.of(TestCompiler.javac().withProcessors(processor), X)
        .only(Check.LOCALE, Check.PLATFORM)
        .run();
  }
}
