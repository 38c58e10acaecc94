package dev.ringside;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.source.util.Trees;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.Phase;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Round;
import dev.ringside.result.Skip;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Marks;
import dev.ringside.testing.PlainJavac;
import dev.ringside.testing.Scripted;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to javac. */
final class JavacTest {
  private static final Source X = marked("@A class X {}");
  private static final TestCompiler JAVAC = TestCompiler.javac();

  @Test
  void theTranscriptTellsTheWholeStory() {
    Compilation result =
        JAVAC
            .withProcessors(
                Stub.claiming(Marks.A.class)
                    .named("Greedy")
                    .andGenerating(1, Source.of("package demo; class UserTable {}")),
                Stub.observing(Marks.A.class).named("Log"))
            .compile(Source.of("package demo; " + Marks.IMPORT + "@A class User { Missing m; }"));
    assertThat(result.transcript())
        .isEqualTo(
            """
            Round 1   roots: demo.User   annotations: @A
              1. Greedy   offered @A   returned true   claimed @A
                   wrote demo/UserTable.java
              -  Log      not reached: nothing was left unclaimed
              initialised: Greedy
            Round 2   roots: demo.UserTable   annotations: none
              1. Greedy   offered nothing   returned true
              -  Log      not called: no annotation that it supports
              initialised: Log
            Round 3   last
              1. Greedy   offered nothing   returned true
              -  Log      not called: no annotation that it supports
            From javac
              demo/User.java:1: error: cannot find symbol
                symbol:   class Missing
                location: class demo.User
                  package demo; import dev.ringside.testing.Marks.*; @A class User { Missing m; }
            javac failed: 3 rounds, 1 generated file, 1 error, 0 warnings   phases: parse, enter, process\
            """);
  }

  @Test
  void aSyntaxErrorStopsTheCompilerBeforeProcessing() {
    Compilation result = JAVAC.withProcessors(p()).compile(Source.of("class X { int }"));
    assertThat(result.neverCalled())
        .map(Skip::reason)
        .containsExactly(Skip.Reason.COMPILER_STOPPED);
    assertThat(result.phases()).containsKey(Phase.PARSE).doesNotContainKey(Phase.PROCESS);
    assertThat(result.messages().get(0).code()).contains("compiler.err.expected");
    assertThatThrownBy(() -> JAVAC.inspect(Source.of("class X { int }"), model -> {}))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("never ran");
  }

  @Test
  void processorsGetTheCompilersOwnEnvironment() {
    List<String> trees = new ArrayList<>();
    Compilation unused =
        JAVAC
            .withProcessors(
                p().first(
                        t -> trees.add(Trees.instance(t.env()).getTree(t.root()).getKind().name())))
            .compile(X);
    assertThat(trees).containsExactly("CLASS");
  }

  @Test
  void aProcessorThatIsNeverReachedIsAskedNothing() {
    Processor shy =
        new Scripted() {
          @Override
          public Set<String> getSupportedAnnotationTypes() {
            throw new IllegalStateException("asked");
          }
        };
    ProcessorInfo info =
        JAVAC.withProcessors(p("A").claiming(), shy).compile(X).processors().get(1);
    assertThat(info.initialized()).isFalse();
    assertThat(info.supportedAnnotationTypes()).isEmpty();
    assertThat(info.supportedSourceVersion()).isEmpty();
  }

  @SupportedAnnotationTypes("other.*")
  static final class Uninterested extends AbstractProcessor {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return false;
    }
  }

  @Test
  void aProcessorIsNotStarvedOfWhatItsAnnotationShowsThatItDoesNotSupport() {
    Round first =
        JAVAC.withProcessors(p("A").claiming(), new Uninterested()).compile(X).rounds().get(0);
    assertThat(first.skipped()).map(Skip::reason).containsExactly(Skip.Reason.NOT_REACHED);
    assertThat(first.starvations()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-nowarn", "-Xlint:none", "-Werror"})
  void errorsKeepTheirProcessorWhateverIsSilenced(String option) {
    TestCompiler quiet = JAVAC.withOptions(option);
    Compilation result = quiet.withProcessors(p(), q().first(t -> t.say(ERROR, "no"))).compile(X);
    assertThat(result.messages())
        .map(m -> m.processorId().orElseThrow().name())
        .containsExactly("Q");
    assertThat(quiet.withProcessors(p()).compile(X).succeeded()).isTrue();
  }

  @Test
  void theLintWarningOnUnclaimedAnnotationsIsKept() {
    Compilation result = JAVAC.withOptions("-Xlint:processing").withProcessors(p("A")).compile(X);
    assertThat(result.messages())
        .extracting(m -> m.code().get(), Message::processor, Message::round)
        .containsExactly(
            tuple(
                "compiler.warn.proc.annotations.without.processors",
                Optional.empty(),
                OptionalInt.of(1)));
  }

  @Test
  void aPackageInAJarListsItsMembersAsForPlainJavac(@TempDir Path folder) throws IOException {
    Path jar =
        Jars.write(
            folder.resolve("a.jar"),
            Jars.compiled(Source.of("package lib; class B {} class A {} class C {}")));
    List<String> orders = new ArrayList<>();
    Scripted.Script list =
        t ->
            Stream.of("lib", "java.util.function")
                .forEach(name ->
                    orders.add(
                        t.env()
                            .getElementUtils()
                            .getPackageElement(name)
                            .getEnclosedElements()
                            .toString()));
    Compilation unused =
        JAVAC.withClassPath(jar).withProcessors(p().first(list)).compile(Source.of("class X {}"));
    PlainJavac.run(
        folder, List.of(Source.of("class X {}")), List.of(p().first(list)), "-cp", jar.toString());
    assertThat(orders.subList(0, 2)).isEqualTo(orders.subList(2, 4));
  }

  @Test
  void memoryAndDiskGiveTheSameResult() {
    Source raw = Source.at("my sources/a b.txt", "é");
    Source unchecked = marked("@A class X { Object o = (java.util.List<String>) new Object(); }");
    TestCompiler compiler = JAVAC.withProcessors(() -> p().generating("@B"));
    Compilation inMemory = compiler.compile(unchecked, raw);
    Compilation onDisk = compiler.onDisk().compile(unchecked, raw);
    assertThat(inMemory.messages()).isNotEmpty().isEqualTo(onDisk.messages());
    assertThat(inMemory.transcript())
        .isEqualTo(onDisk.transcript())
        .contains("note: X.java uses unchecked");
    assertThat(inMemory.classFiles()).isEqualTo(onDisk.classFiles());
    assertThat(inMemory.generatedFiles()).isEqualTo(onDisk.generatedFiles());
  }

  @Test
  void theTemporaryFolderIsRemovedAfterACrashToo() {
    AtomicReference<File> file = new AtomicReference<>();
    Scripted.Script script =
        t -> {
          FileObject resource = t.filer().createResource(CLASS_OUTPUT, "", "open.txt");
          resource.openWriter().append("x").flush();
          file.set(new File(resource.toUri()));
          throw new IllegalStateException(String.valueOf(file.get().exists()));
        };
    assertThatThrownBy(() -> JAVAC.onDisk().withProcessors(p().first(script)).compile(X))
        .cause()
        .hasMessage("true");
    assertThat(file.get().getParentFile().getParentFile()).doesNotExist();
  }

  @Test
  void theFilerStillRefusesToReopenAFile() {
    Scripted.Script script =
        t -> {
          t.resource("a.txt", "");
          assertThatThrownBy(() -> t.resource("a.txt", "")).isInstanceOf(FilerException.class);
          assertThatThrownBy(() -> t.filer().getResource(CLASS_OUTPUT, "", "a.txt"))
              .isInstanceOf(FilerException.class);
          t.resource("A.txt", "");
        };
    assertThat(JAVAC.withProcessors(p().first(script)).compile(X).generatedFiles()).hasSize(2);
  }

  @Test
  void aResultCanBeWrittenToAnEmptyFolder(@TempDir Path folder) {
    Compilation result = JAVAC.withProcessors(p().generating("")).compile(X);
    result.writeTo(folder);
    assertThat(Source.fromFolder(folder))
        .map(Source::path)
        .containsExactly(
            "classes/G.class",
            "classes/X.class",
            "input/X.java",
            "sources/G.java",
            "transcript.txt");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> result.writeTo(folder))
        .withMessageContaining("is not empty");
  }

  @Test
  void aStubGeneratesInItsRound() {
    Compilation result =
        JAVAC
            .withProcessors(
                Stub.generating(3, Source.of("class G {}")),
                Stub.generating(2, Source.of("class H {}")))
            .compile(marked("class X { G g; H h; }"));
    assertThat(result.succeeded()).isTrue();
    assertThat(Stream.of("G", "H"))
        .map(type -> result.generatedSource(type).orElseThrow().createdInRound())
        .containsExactly(3, 2);
    TestCompiler starved =
        JAVAC.withProcessors(
            Stub.claiming(Marks.A.class).andGenerating(1, Source.of("class H {}")),
            Stub.generating(1, Source.of("class G {}")));
    assertThatThrownBy(() -> starved.compile(X))
        .hasMessageContaining("Put it before the processors that claim");
  }
}
