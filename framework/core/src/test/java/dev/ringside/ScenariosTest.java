package dev.ringside;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static dev.ringside.testing.Scripted.r;
import static java.util.stream.Collectors.joining;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Call;
import dev.ringside.result.Compilation;
import dev.ringside.result.Invocation;
import dev.ringside.result.Message;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Copies;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Scripted;
import dev.ringside.testing.Workers;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * How each compiler runs rounds. {@code iP} is P's init and {@code P{A}} a call that offers A; a
 * slash separates rounds; {@code L} marks the last round, and {@code !} a call that saw an error.
 * Each scenario must also give the same recording in a worker.
 */
@ParameterizedClass
@EnumSource
final class ScenariosTest {
  private static final String X = "@A class X {}";
  private static final String BOTH = "@A @B class X {}";
  private static final String PLAIN = "class X {}";

  private final Compilers compiler;
  private final Set<String> sawError = new TreeSet<>();
  private String[] options = {};
  private Compilation result;

  ScenariosTest(Compilers compiler) {
    this.compiler = compiler;
  }

  @Test
  void s01_aClaimEndsTheSearch() {
    run(X, p("A").claiming(), q("A"));
    expect("iP P{A} / P{}L", "iP P{A} / P{}L iQ");
  }

  @Test
  void s02_anUnclaimedAnnotationGoesOn() {
    run(X, p("A"), q("A").claiming());
    expect("iP P{A} iQ Q{A} / P{}L Q{}L");
  }

  @Test
  void s03_starGetsWhatIsLeft() {
    run(BOTH, p("A").claiming(), q("*"));
    expect("iP P{A} iQ Q{B} / P{}L Q{}L");
  }

  @Test
  void s04_initialisedIsNotCalled() {
    run(X, p("B").claiming());
    expect("iP / ");
  }

  @Test
  void s05_starRunsWithoutAnnotations() {
    run(PLAIN, p("*"), q("*"), r("A"));
    expect("iP P{} iQ Q{} iR / P{}L Q{}L");
  }

  @Test
  void s06_starClaimsARoundWithoutAnnotations() {
    run(PLAIN, p("*").claiming(), q("*"));
    expect("iP P{} / P{}L");
  }

  @Test
  void s07_starIsStarved() {
    run(X, p("A").claiming(), q("*"));
    expect("iP P{A} / P{}L", "iP P{A} / P{}L iQ Q{}L");
  }

  @Test
  void s08_starIsReachedInALaterRound() {
    run(X, p("A").claiming().generating(""), q("*"));
    expect("iP P{A} / P{} iQ Q{} / P{}L Q{}L");
  }

  @Test
  void s09_aGeneratedAnnotationWakesALaterProcessor() {
    run(X, p("A").claiming().generating("@B"), q("B").claiming());
    expect("iP P{A} / P{} iQ Q{B} / P{}L Q{}L");
  }

  @Test
  void s10_whoRanOnceRunsInEveryRound() {
    run(BOTH, p("A").claiming().generating("@A"), q("B").claiming());
    expect("iP P{A} iQ Q{B} / P{A} Q{} / P{}L Q{}L");
  }

  @Test
  void s11_aGeneratedAnnotationWakesAnEarlierProcessor() {
    run(X, p("B").claiming(), q("A").claiming().generating("@B"));
    expect("iP iQ Q{A} / P{B} Q{} / P{}L Q{}L");
  }

  @Test
  void s12_overrideCountsAsAnAnnotation() {
    run(
        "@A class X { @Override public String toString() { return \"\"; } }",
        p("A").claiming(),
        q("*"));
    expect("iP P{A} iQ Q{Override} / P{}L Q{}L");
  }

  @Test
  void s13_aPatternWithAModule() {
    String code = "@Deprecated class X {}";
    run(code, p().supporting("java.base/java.lang.Deprecated"));
    expect("iP P{Deprecated} / P{}L", "iP / ");
    options = new String[] {"--release", "8"};
    run(code, p().supporting("java.base/java.lang.Deprecated"));
    expect("iP / ");
  }

  @Test
  void s14_anInheritedAnnotation() {
    run("class X extends Parent {}", p("Inheritable"));
    expect("iP P{Inheritable} / P{}L", "iP / ");
  }

  @Test
  void s15_repeatedAnnotationsArriveAsTheirContainer() {
    run("@R @R class X {}", p("R"), q("Rs"));
    expect("iP iQ Q{Rs} / Q{}L");
  }

  @Test
  void s16_typeUseAndLocalAnnotationsAreNotSeen() {
    run("class X { java.util.List<@Use String> a; void m() { @A int b; } }", p("Use", "A"));
    expect("iP / ");
  }

  @Test
  void s17_anErrorLeadsToTheLastRound() {
    run(X, p("A").generating("@B").first(turn -> turn.say(ERROR, "no")), q("A", "B"));
    expect("iP P{A} iQ Q{A} / P{}L! Q{}L!", "iP P{A} iQ Q{A}! / P{}! Q{B}! / P{}L! Q{}L!");
    assertThat(result.rounds().get(0).errorRaised()).isFalse();
    assertThat(result.rounds().get(1).errorRaised()).isTrue();
  }

  @Test
  void s18_aFatalWarning() {
    options = new String[] {"-Werror"};
    run(X, p("A").generating("").first(turn -> turn.say(WARNING, "hm")));
    expect("iP P{A} / P{}L!", "iP P{A} / P{} / P{}L");
    assertThat(result.succeeded()).isFalse();
  }

  @Test
  void s19_aMissingTypeIsGenerated() {
    run("@A class X { G g; }", p("A").generating(""));
    expect("iP P{A} / P{} / P{}L");
    assertThat(result.succeeded()).isTrue();
  }

  @Test
  void s20_aMissingTypeIsNeverGenerated() {
    run("@A class X { G g; }", p("A"));
    expect("iP P{A} / P{}L");
    assertThat(result.succeeded()).isFalse();
  }

  @Test
  void s21_aDuplicateClassOrField() {
    for (String code : List.of("@A class X {} class X {}", "@A class X { int a; int a; }")) {
      run(code, p("A"));
      expect("", "iP P{A} / P{}L");
      assertThat(result.succeeded()).isFalse();
    }
  }

  @Test
  void s22_aSyntaxErrorInTheInput() {
    run("@A class X { int }", p("A"));
    expect("", "iP / ");
    assertThat(result.succeeded()).isFalse();
  }

  @Test
  void s23_aSyntaxErrorInAGeneratedFile() {
    run(X, p("A").first(turn -> turn.source("G", "class G { int }")));
    expect("iP P{A} / P{}L!", "iP P{A} / P{} / P{}L");
    assertThat(result.messages()).anyMatch(m -> m.isError() && m.file().get().equals("G.java"));
  }

  @Test
  void s24_aResourceStartsNoRound() {
    run(
        X,
        p("A")
            .first(turn ->
                turn.filer()
                    .createResource(StandardLocation.SOURCE_OUTPUT, "", "G.java")
                    .openWriter()
                    .append("class G {}")
                    .close()));
    expect("iP P{A} / P{}L");
    assertThat(result.generatedFile("G.java")).isPresent();
    assertThat(result.generatedSource("G")).isEmpty();
  }

  @Test
  void s25_aGeneratedClassFile() {
    byte[] bytes = Jars.compiled(marked("@B class G {}")).get(0).bytes();
    Scripted.Script writeClass =
        turn -> {
          try (OutputStream out = turn.filer().createClassFile("G").openOutputStream()) {
            out.write(bytes);
          }
        };
    run(X, p("A").first(writeClass), q("B").claiming());
    expect("iP P{A} iQ / P{} Q{B} / P{}L Q{}L", "iP P{A} iQ / P{}L");
    assertThat(result.generatedFile("G.class").orElseThrow().bytes()).isEqualTo(bytes);
    assertThat(result.classFiles()).map(Source::path).containsExactly("X.class");
  }

  @Test
  void s26_aSourceInTheLastRound() {
    run(X, p("A").last(turn -> turn.source("G", "class G {}")));
    assertThat(result.succeeded()).isTrue();
    assertThat(result.classFiles()).map(Source::path).contains("G.class");
    assertThat(codes())
        .isEqualTo(isJavac() ? List.of("compiler.warn.proc.file.create.last.round") : List.of());
    run("@A class X { G g; }", p("A").last(turn -> turn.source("G", "class G {}")));
    assertThat(result.succeeded()).isEqualTo(!isJavac());
  }

  @Test
  void s27_processThrows() {
    RuntimeException boom = new IllegalStateException("boom");
    Scripted.Script fail =
        turn -> {
          throw boom;
        };
    CrashException crash =
        catchThrowableOfType(CrashException.class, () -> run(X, p("A").first(fail), q("A")));
    assertThat(crash).hasCause(boom);
    result = crash.partialResult();
    expect("iP P{A}");
  }

  @Test
  void s28_anErrorInTheLastRound() {
    run(X, p("A").last(turn -> turn.say(ERROR, "late")), q("A"));
    expect("iP P{A} iQ Q{A} / P{}L Q{}L", "iP P{A} iQ Q{A} / P{}L Q{}L!");
    assertThat(result.succeeded()).isFalse();
  }

  @Test
  void s29_anUnresolvedAnnotation() {
    run("@Nope class X {}", p().supporting("Nope"), q("*"));
    String javac = Runtime.version().feature() == 17 ? "iP iQ Q{} / Q{}L" : "iP iQ Q{Nope} / Q{}L";
    expect(javac, "iP P{Nope} iQ Q{Nope} / P{}L Q{}L");
  }

  @Test
  void s30_aWriterThatIsNeverClosed() {
    run(
        X,
        p("A")
            .first(turn ->
                turn.filer().createSourceFile("G").openWriter().append("class G {}").flush()));
    assertThat(codes())
        .isEqualTo(isJavac() ? List.of("compiler.warn.proc.unclosed.type.files") : List.of());
    assertThat(result.classFiles()).map(Source::path).containsExactly("X.class");
    assertThat(result.generatedSource("G").orElseThrow().closedInRound()).isEmpty();
    assertThat(result.transcript()).contains("wrote G.java (never closed)");
  }

  private void run(String code, Scripted... processors) {
    Workers.assertSameRecording(
        compiler,
        plain ->
            plain
                .withOptions(options)
                .withProcessors(
                    Stream.of(processors).map(Copies::of).toArray(ProcessorSupplier[]::new)),
        marked(code));
    sawError.clear();
    Processor[] spied = new Processor[processors.length];
    for (int i = 0; i < processors.length; i++) {
      String name = processors[i].getClass().getSimpleName();
      spied[i] = processors[i].before(turn -> note(name, turn.call(), turn.round()));
    }
    result = compiler.get().withOptions(options).withProcessors(spied).compile(marked(code));
  }

  private void note(String processor, int call, RoundEnvironment round) {
    if (round.errorRaised()) {
      sawError.add(processor + call);
    }
  }

  private boolean isJavac() {
    return compiler == Compilers.JAVAC;
  }

  private List<String> codes() {
    return result.messages().stream()
        .filter(message -> !message.text().endsWith("is never used"))
        .map(Message::code)
        .map(code -> code.orElse("none"))
        .toList();
  }

  private void expect(String both) {
    expect(both, both);
  }

  private void expect(String javac, String ecj) {
    String actual =
        result.rounds().stream()
            .map(round -> round.calls().stream().map(c -> write(c, round)).collect(joining(" ")))
            .collect(joining(" / "));
    assertThat(actual).as(result.transcript()).isEqualTo(isJavac() ? javac : ecj);
  }

  private String write(Call call, Round round) {
    String name = call.processorId().name();
    if (!(call instanceof Invocation invocation)) {
      return "i" + name;
    }
    long nth =
        result.invocations().stream()
            .filter(c -> c.processorId().equals(call.processorId()) && c.round() <= call.round())
            .count();
    return invocation.offered().stream()
            .map(Phrases::simpleName)
            .collect(joining(",", name + "{", "}"))
        + (round.isLast() ? "L" : "")
        + (sawError.contains(name + nth) ? "!" : "");
  }
}
