package dev.ringside;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static dev.ringside.testing.Scripted.r;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Invocation;
import dev.ringside.result.Message;
import dev.ringside.result.Phase;
import dev.ringside.result.RefusedCall;
import dev.ringside.result.Round;
import dev.ringside.result.Skip;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What a result holds, on both compilers. */
@ParameterizedClass
@EnumSource
final class RecordingTest {
  private static final Source X = marked("@A class X {}");

  private final Compilers kind;
  private final TestCompiler compiler;

  RecordingTest(Compilers kind) {
    this.kind = kind;
    this.compiler = kind.get();
  }

  @Test
  void roundsInWhichNobodyIsCalledAreRecorded() {
    Compilation result = compiler.withProcessors(p("B")).compile(X);
    assertThat(result.rounds())
        .extracting(Round::number, Round::isLast, Round::roots, Round::unclaimed)
        .containsExactly(
            tuple(1, false, List.of("X"), Set.of(Marks.named("A"))),
            tuple(2, true, List.of(), Set.of()));
    assertThat(result.invocations()).isEmpty();
  }

  @Test
  void returningTrueClaimsOnlyWhatWasOffered() {
    Compilation result =
        compiler.withProcessors(p("A", "C").claiming()).compile(marked("@A @B class X {}"));
    assertThat(result.invocations())
        .extracting(Invocation::returned, Invocation::claimed)
        .containsExactly(tuple(true, Set.of(Marks.named("A"))), tuple(true, Set.of()));
    assertThat(result.rounds().get(0).unclaimed()).containsExactly(Marks.named("B"));
    assertThat(result.invocations().get(0).processor()).isEqualTo(Scripted.P.class.getName());
    assertThat(result.invocations().get(0).time()).isPositive();
  }

  @Test
  void twoInstancesOfOneClassStayApart() {
    Compilation result =
        compiler
            .withProcessors(
                p().first(t -> t.say(WARNING, "one")), p().first(t -> t.resource("two", "")))
            .compile(X);
    assertThat(result.processors()).map(info -> info.id().name()).containsExactly("P#1", "P#2");
    assertThat(result.messages().get(0).processorId().orElseThrow().position()).isEqualTo(1);
    assertThat(result.generatedFiles().get(0).processorId().position()).isEqualTo(2);
  }

  @Test
  void eachProcessorThatIsLeftOutHasItsReason() {
    Compilation result =
        compiler
            .withProcessors(p("A").claiming(), p("C"), q("A"), p("B").claiming(), r("*"))
            .compile(marked("@A @B class X {}"));
    assertThat(result.rounds().get(0).skipped())
        .map(Skip::toString)
        .containsExactly(
            "P#2 not called: no annotation that it supports",
            "Q not called: P#1 claimed @A",
            "R not reached: nothing was left unclaimed");
    assertThat(result.rounds().get(0).starvations())
        .extracting(s -> s.starved().name(), s -> s.by().name())
        .containsExactly(tuple("Q", "P#1"), tuple("R", "P#1"), tuple("R", "P#3"));
  }

  @Test
  void filesKnowTheirProcessorAndTheirRounds() {
    AtomicReference<Writer> open = new AtomicReference<>();
    Compilation result =
        compiler
            .withProcessors(
                p().inInit(t -> t.source("FromInit", "class FromInit {}")),
                q().first(t ->
                        open.set(
                            t.filer().createResource(CLASS_OUTPUT, "a.b", "r.txt").openWriter()))
                    .last(t -> open.get().append("é").close()))
            .compile(X);
    assertThat(result.generatedFiles())
        .extracting(
            GeneratedFile::path,
            f -> f.processorId().name(),
            GeneratedFile::createdInRound,
            f -> f.closedInRound().getAsInt(),
            GeneratedFile::text)
        .containsExactly(
            tuple("FromInit.java", "P", 1, 1, "class FromInit {}"),
            tuple("a/b/r.txt", "Q", 1, 3, "é"));
    assertThat(result.rounds().get(0).calls().get(0).files()).hasSize(1);
    assertThat(result.classFiles()).map(Source::path).containsExactly("FromInit.class", "X.class");
  }

  @Test
  void aResourceThatIsOnlyReadOrIsDeletedIsNotGenerated() {
    List<String> read = new ArrayList<>();
    Scripted.Script script =
        t -> {
          for (StandardLocation location : List.of(CLASS_OUTPUT, StandardLocation.CLASS_PATH)) {
            read.add(
                t.filer().getResource(location, "", "conf/in.txt").getCharContent(true).toString());
          }
          FileObject probe = t.filer().createResource(CLASS_OUTPUT, "", "probe");
          probe.openWriter().close();
          Files.delete(Path.of(probe.toUri()));
        };
    Compilation result =
        compiler.withProcessors(p().first(script)).compile(X, Source.at("conf/in.txt", "given"));
    assertThat(read).containsExactly("given", "given");
    assertThat(result.generatedFiles()).isEmpty();
  }

  @Test
  void aFileWrittenPastTheFilerIsGeneratedAllTheSame() {
    Scripted.Script script =
        t ->
            Files.writeString(
                Path.of(t.filer().createResource(CLASS_OUTPUT, "", "probe").toUri())
                    .resolveSibling("sly.txt"),
                "hi");
    Compilation result = compiler.withProcessors(q(), p().first(script)).compile(X);
    assertThat(result.generatedFiles())
        .extracting(GeneratedFile::path, f -> f.processorId().name())
        .containsExactly(tuple("sly.txt", "P"));
  }

  @Test
  void messagesKnowTheirPositionProcessorAndRound() {
    Compilation result =
        compiler
            .withProcessors(
                p().generating("").inCall(2, t -> t.say(WARNING, "on G", t.root())),
                q().last(t -> t.say(ERROR, "late")))
            .compile(X);
    List<Message> reported =
        result.messages().stream().filter(m -> m.processorId().isPresent()).toList();
    assertThat(reported)
        .extracting(Message::toString, m -> m.processorId().get().name(), m -> m.round().getAsInt())
        .containsExactly(tuple("G.java:1: warning: on G", "P", 2), tuple("error: late", "Q", 3));
    assertThat(reported.get(0).lineContent()).get().asString().endsWith("class G {}");
    assertThat(reported.get(0).column()).isPresent();
    assertThat(result.output()).isEmpty();
  }

  @SupportedAnnotationTypes("*")
  static final class WithoutVersion extends AbstractProcessor {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return false;
    }
  }

  @Test
  void whatAProcessorReportsAsItDescribesItselfIsItsOwn() {
    Compilation result = compiler.withProcessors(WithoutVersion::new).compile(X);
    assertThat(result.rounds().get(0).calls().get(0).messages())
        .singleElement()
        .asString()
        .contains("No SupportedSourceVersion");
  }

  @Test
  void noMessageIsLostToACap() {
    Scripted.Script flood =
        t ->
            IntStream.range(0, 250)
                .forEach(i -> List.of(WARNING, ERROR).forEach(k -> t.say(k, "m" + i, t.root())));
    Compilation result = compiler.withProcessors(p().first(flood)).compile(X);
    assertThat(result.messages()).hasSize(500);
    assertThat(result.transcript().lines()).hasSizeLessThan(45);
  }

  @Test
  void theWatchingLeavesNoTraceInWhatIsPrinted() {
    Compilation result =
        compiler
            .withOptions("-XprintProcessorInfo", "-XprintRounds")
            .withProcessors(p("A"))
            .compile(X);
    assertThat(result.output())
        .contains("Round 1", "Processor " + Scripted.P.class.getName() + " matches")
        .doesNotContain("internal", "mark");
  }

  @Test
  void theClassLoaderRunsCodeAndFindsResourcesAndServices() throws Exception {
    String task =
        "package demo; public class Task implements java.util.concurrent.Callable<String> { public String call() { return \"ran\"; } }";
    Compilation result =
        compiler
            .withProcessors(
                Stub.generating(
                    1,
                    Source.of(task),
                    Source.at("META-INF/services/java.util.concurrent.Callable", "demo.Task")))
            .compile(X, Source.at("given é.txt", "input"));
    Callable<?> service =
        ServiceLoader.load(Callable.class, result.classLoader()).findFirst().orElseThrow();
    assertThat(service.call()).isEqualTo("ran");
    assertThat(result.classLoader().getResourceAsStream("given é.txt")).hasContent("input");
    assertThat(result.classLoader().loadClass(Marks.A.class.getName())).isEqualTo(Marks.A.class);
  }

  @Test
  void phasesTellHowFarTheCompilerGot() {
    Compilation whole = compiler.withProcessors(p()).compile(X);
    assertThat(whole.phases().keySet())
        .containsExactly(kind == Compilers.JAVAC ? Phase.values() : new Phase[] {Phase.PROCESS});
    assertThat(whole.phases().values()).allMatch(time -> time.toNanos() > 0);
  }

  @Test
  void aReleaseHidesNewerApi() {
    Source newer = Source.of("class X { Object o = java.util.List.of().stream().toList(); }");
    assertThat(compiler.withRelease(11).compile(newer).succeeded()).isFalse();
    assertThat(compiler.withRelease(11).withRelease(17).compile(newer).succeeded()).isTrue();
    assertThat(List.of(6, 11, 99))
        .map(compiler::supportsRelease)
        .containsExactly(false, true, false);
  }

  @Test
  void aWrappedEnvironmentShowsOriginsRefusalsAndOptions() {
    Scripted.Script script =
        t -> {
          t.env().getOptions().get("key");
          t.source(
              "G",
              "class G {}",
              t.root(),
              ElementFilter.methodsIn(t.root().getEnclosedElements()).get(0));
          assertThatThrownBy(() -> t.source("G", "")).isInstanceOf(FilerException.class);
        };
    Compilation result =
        compiler
            .withWrappedEnvironment()
            .withProcessors(p().first(script))
            .compile(Source.of("package a; class X { void m(int i) {} }"));
    assertThat(result.generatedFiles().get(0).origins())
        .map(origin -> origin.element() + " in " + origin.topLevel())
        .containsExactly("a.X in a.X", "a.X#m(int) in a.X");
    assertThat(result.generatedFiles().get(0).closedInRound()).hasValue(1);
    assertThat(result.refusedCalls()).map(RefusedCall::call).containsExactly("createSourceFile(G)");
    assertThat(result.processors().get(0).optionsRead()).containsExactly("key");
    assertThat(result.transcript()).contains("P called createSourceFile(G) in round 1");
  }

  @Test
  void whatOnlyAWrapperSeesIsNeverAnsweredWithAnEmptyList() {
    Compilation result = compiler.withProcessors(p().generating("")).compile(X);
    for (Supplier<?> question :
        List.<Supplier<?>>of(
            result::refusedCalls,
            result.generatedFiles().get(0)::origins,
            result.processors().get(0)::optionsRead)) {
      assertThatIllegalStateException()
          .isThrownBy(question::get)
          .withMessageContaining("withWrappedEnvironment()");
    }
  }

  @Test
  void aModelTestSeesLiveElementsAndItsFailuresComeOutAsThemselves() {
    Source point =
        Source.of("package a; record P(int x) { void m(int i) {} void m(String... s) {} }");
    List<String> seen = new ArrayList<>();
    compiler.inspect(
        point,
        model -> {
          for (String name :
              List.of(
                  "a",
                  "a.P",
                  "a.P#x",
                  "a.P#m(int)",
                  "a.P#m(String...)",
                  "a.P#m(java.lang.String[])#s")) {
            seen.add(model.element(name).getKind().name());
          }
          assertThatIllegalArgumentException()
              .isThrownBy(() -> model.element("a.P#m"))
              .withMessageContainingAll("is overloaded", "m(int)");
          assertThatIllegalArgumentException()
              .isThrownBy(() -> model.element("a.Q"))
              .withMessageContaining("Did you mean a.P?");
          assertThatIllegalArgumentException()
              .isThrownBy(() -> model.element("a.P#y"))
              .withMessageContaining("There is no element a.P#y");
        });
    assertThat(seen)
        .containsExactly("PACKAGE", "RECORD", "RECORD_COMPONENT", "METHOD", "METHOD", "PARAMETER");
    IOException checked = new IOException();
    assertThatThrownBy(() ->
            compiler.inspect(
                point,
                model -> {
                  throw checked;
                }))
        .isSameAs(checked);
  }
}
