package dev.ringside.report;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.result.Compilation;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Marks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class HtmlReportTest {
  static final String EVIL =
      "<script>document.title='owned'</script><img src=x onerror=alert(1)>\"'&";

  /** Has the text above wherever a user can put text. */
  static HtmlReport hostile() {
    Source source = marked("@A class X {} // " + EVIL);
    TestCompiler compiler =
        TestCompiler.javac()
            .withOptions("-XprintRounds")
            .withProcessors(
                () ->
                    p().first(t -> t.say(WARNING, EVIL, t.root()))
                        .first(t -> t.resource("a.txt", EVIL)),
                Stub.claiming().named(EVIL),
                Stub.observing(Marks.A.class));
    List<Source> sources = List.of(source, Source.at("<b onclick=x>.txt", EVIL));
    AtomicInteger runs = new AtomicInteger();
    AuditReport audit =
        Audit.of(
                compiler.withArrangement(all -> {
                  String text = EVIL + runs.incrementAndGet();
                  List<Processor> more = new ArrayList<>(all);
                  more.add(0, q().first(t -> t.resource("b.txt", text)));
                  return more;
                }),
                sources)
            .only(Check.RERUN, Check.WRAPPED_ENVIRONMENT, Check.STARVATION)
            .run();
    assertThat(audit.findings()).anyMatch(finding -> finding.evidence().contains(EVIL));
    return HtmlReport.of(audit.baseline())
        .withTitle(EVIL)
        .withFailure(EVIL)
        .withDifference(
            SourceComparison.standard()
                .compare(Source.at("a", EVIL), Source.at("a", EVIL + "!"))
                .orElseThrow())
        .withAudit(audit);
  }

  static HtmlReport large() {
    String body =
        IntStream.range(0, 40).mapToObj(i -> "  int field" + i + ";\n").collect(joining());
    Source[] files =
        IntStream.range(0, 1_000)
            .mapToObj(i -> Source.of("class G" + i + " {\n" + body + "}"))
            .toArray(Source[]::new);
    return HtmlReport.of(
        TestCompiler.javac()
            .withProcessors(Stub.generating(1, files))
            .compile(Source.of("class X {}")));
  }

  @Test
  void itShowsTheGridTheFilesAndTheMessagesOnTheirLines() {
    assertThat(hostile().html())
        .contains(
            "<td class=\"called\"><b>Called</b>",
            "<td class=\"claimed\"><b>Claimed @A</b>",
            "<td class=\"starved\"><b>Starved</b>",
            "<h3>P, round 1</h3>",
            "<a href=\"#f0l1\">X.java:1: warning",
            "</mark><span id=\"f0l1\"><span class=\"said warning\">",
            "<del>",
            "RERUN");
  }

  @Test
  void aDifferenceIsDrawnFromItsPlaces() {
    Difference difference =
        SourceComparison.standard()
            .compare(Source.of("class G {\n  int a = 1;\n}"), Source.of("class G { int a = 2; }"))
            .orElseThrow();
    assertThat(HtmlReport.of(plain()).withDifference(difference).html())
        .contains(
            "G &gt; a: differs (expected line 2, actual line 1)",
            "<del>expected<i>2</i>int a = <b>1;</b></del>",
            "<ins>actual  <i>1</i>class G { int a = <b>2; }</b></ins>");
  }

  @Test
  void aFindingsDiffIsDrawnFromItsPlacesToo() {
    AtomicInteger runs = new AtomicInteger();
    TestCompiler counting =
        TestCompiler.javac()
            .withProcessors(
                () -> p().first(t -> t.resource("n.txt", "run " + runs.incrementAndGet())));
    AuditReport audit = Audit.of(counting, Source.of("class X {}")).only(Check.RERUN).run();
    assertThat(audit.findings().get(0).differences()).containsOnlyKeys("n.txt differs:");
    assertThat(HtmlReport.of(audit.baseline()).withAudit(audit).html())
        .containsSubsequence(
            "<p>n.txt differs:</p>",
            "<del>expected<i>1</i>run <b>1</b></del>",
            "<ins>actual  <i>1</i>run <b>");
  }

  @Test
  void aMessageThatLooksLikeADiffIsNotDrawnAsOne() {
    assertThat(HtmlReport.of(plain()).withFailure("expected 1 | my own words").html())
        .contains("expected 1 | my own words")
        .doesNotContain("<del>");
  }

  private static Compilation plain() {
    return TestCompiler.javac().compile(Source.of("class X {}"));
  }

  @Test
  void usersTextStaysText() {
    assertThat(hostile().html())
        .doesNotContain("<script", "<img", "<b onclick", "://")
        .contains("&lt;script&gt;");
  }

  @Test
  void aThousandFilesAreAllThere(@TempDir Path folder) {
    Path file = folder.resolve("new folder/report.html");
    large().writeTo(file);
    assertThat(file).content(UTF_8).contains("G0.java", "G999.java").hasSizeLessThan(3_000_000);
  }

  @Test
  void aCompilationWithoutRoundsSaysWhy() {
    Compilation broken =
        TestCompiler.javac().withProcessors(Stub.observing()).compile(Source.of("class X { int }"));
    assertThat(HtmlReport.of(broken).html())
        .contains("The compiler stopped before the first round.", "said error");
  }
}
