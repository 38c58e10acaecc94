package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.annotation.processing.Processor;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each misuse gets an error that names the cause and the remedy. */
final class BadInputTest {
  private static final Source X = Source.of("class X {}");
  private static final TestCompiler JAVAC = TestCompiler.javac();

  @Test
  void sources() {
    refused(JAVAC::compile, "no Java sources", "Source.of");
    refused(() -> JAVAC.compile(Source.at("X.txt", "")), "only the resources [X.txt]");
    refused(
        () -> JAVAC.compile(X, Source.at("./X.java", "")),
        "Two sources have the path X.java",
        "Source.at");
    refused(() -> JAVAC.compile(X, Source.at("X.java/a", "")), "both a file and the folder");
    refused(
        () -> JAVAC.compile(Source.at("X.java", new byte[] {'/', '/', (byte) 0xe9, ' '})),
        "X.java is not UTF-8 text (at byte 2)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "B.JAVA",
        "a/B.java.txt",
        "B.kt",
        "B.jav",
        "build.gradle.kts",
        "B.groovy",
        "B.scala",
        "B.java ",
        "B.java copy"
      })
  void aResourceThatIsNamedLikeASource(String path) {
    refused(
        () -> JAVAC.compile(X, Source.at(path, "")),
        "\"" + path + "\" is named like a source",
        "give it the path \"@resources/" + path + "\"");
  }

  @Test
  void aResourceThatReadsLikeASource() {
    refused(
        () -> JAVAC.compile(X, Source.at("b.txt", "int x; //~ error: no")), "holds a //~ marker");
    refused(() -> JAVAC.compile(X, Source.at("demo.B", "class B {}")), "declares the type B");
    Compilation plain =
        JAVAC.compile(
            X,
            Source.at("META-INF/services/org.java.Tool", "X"),
            Source.at("app.javascript", "see http://~user:80"),
            Source.at("@resources/b.txt", "//~ error: only text"));
    assertThat(plain.succeeded()).isTrue();
  }

  @Test
  void twoResourcesAtOnePath() {
    refused(
        () -> JAVAC.compile(X, Source.at("a.txt", ""), Source.at("@resources/a.txt", "")),
        "Two sources have the path a.txt");
  }

  @Test
  void options() {
    refused(() -> JAVAC.withOptions("-foo").compile(X), "invalid flag: -foo", "-Akey=value");
    refused(() -> TestCompiler.ecj().withOptions("-foo").compile(X), "ecj rejected", "-foo");
    refused(() -> JAVAC.withOptions("--release 11").compile(X), "two strings");
    refused(
        () -> JAVAC.withOptions("-source", "17", "-target", "11").compile(X),
        "rejected the options");
    refused(
        () -> JAVAC.withRelease(99).compile(X), "release version 99 not supported", "This is JDK");
    refused(() -> JAVAC.withOptions("--release"), "needs a value");
    refused(() -> JAVAC.withOptions("--release=new"), "takes a number");
    refused(() -> JAVAC.withOptions("-d", "out"), "Compilation.writeTo");
    refused(() -> JAVAC.withOptions("--class-path=a"), "withClassPath");
    refused(() -> JAVAC.withOptions("-encoding", "Cp1252"), "UTF-8");
    refused(() -> JAVAC.withRoundLimit(0), "at least 1");
  }

  @Test
  void paths(@TempDir Path folder) throws IOException {
    refused(() -> JAVAC.withClassPath(folder.resolve("no.jar")), "no.jar does not exist");
    Path broken = Files.writeString(folder.resolve("broken.jar"), "text");
    refused(
        () -> JAVAC.withClassPath(broken).compile(X),
        "broken.jar is neither a folder nor a readable jar");
    refused(
        () -> JAVAC.withLibrary(JAVAC.compile(Source.of("class Y { Z z; }"))),
        "failed compilation cannot be a library");
  }

  @Test
  void aProcessorInstanceUsedTwice() {
    Processor once = p();
    refused(() -> JAVAC.withProcessors(once, once).compile(X), "is used twice", "::new");
    TestCompiler compiler = JAVAC.withProcessors(p());
    assertThat(compiler.compile(X).succeeded()).isTrue();
    refused(() -> compiler.compile(X), "Scripted$P is used twice");
    refused(() -> JAVAC.withProcessors(() -> null).compile(X), "returned null");
  }

  @ParameterizedTest
  @EnumSource
  void aCrashIsThrownWithItsCauseAndThePartialResult(Compilers compiler) {
    RuntimeException boom = new IllegalStateException("boom");
    TestCompiler crashing =
        compiler
            .get()
            .withProcessors(
                Stub.generating(1, Source.of("class G {}")), Stub.throwing(boom), Stub.observing());
    CrashException crash = catchThrowableOfType(CrashException.class, () -> crashing.compile(X));
    assertThat(crash)
        .hasCause(boom)
        .hasMessageContainingAll(
            "Thrower threw from process in round 1: java.lang.IllegalStateException: boom",
            "Observer    not reached: the compiler stopped first");
    assertThat(crash.partialResult().succeeded()).isFalse();
    assertThat(crash.partialResult().generatedSource("G")).isPresent();
  }

  @ParameterizedTest
  @EnumSource
  void aCrashOutsideProcessNamesTheMethod(Compilers compiler) {
    Scripted.Script overflow =
        turn -> {
          throw new StackOverflowError();
        };
    assertThatThrownBy(() -> compiler.get().withProcessors(p().inInit(overflow)).compile(X))
        .isInstanceOf(CrashException.class)
        .hasMessageContaining("P threw from init")
        .hasCauseInstanceOf(StackOverflowError.class);
    Processor mute =
        new Scripted() {
          @Override
          public SourceVersion getSupportedSourceVersion() {
            return null;
          }
        };
    assertThatThrownBy(() -> compiler.get().withProcessors(mute).compile(X))
        .hasMessageContaining("getSupportedSourceVersion returned null");
  }

  @ParameterizedTest
  @EnumSource
  void anAssertionErrorComesOutAsItself(Compilers compiler) {
    AssertionError failure = new AssertionError("mine");
    assertThatThrownBy(() ->
            compiler
                .get()
                .withProcessors(
                    p().first(turn -> {
                      throw failure;
                    }))
                .compile(X))
        .isSameAs(failure);
  }

  @ParameterizedTest
  @EnumSource
  void endlessRoundsAreStopped(Compilers compiler) {
    TestCompiler endless =
        compiler
            .get()
            .withProcessors(
                Scripted::q,
                () -> p().always(t -> t.source("G" + t.call(), "class G" + t.call() + " {}")));
    LimitExceededException stopped =
        catchThrowableOfType(LimitExceededException.class, () -> endless.compile(X));
    assertThat(stopped)
        .hasMessageContainingAll(
            "after 100 rounds: P was still generating G100.java",
            "withRoundLimit",
            "88 more rounds");
    assertThat(stopped.partialResult().rounds()).hasSize(100);
    assertThatThrownBy(() -> endless.withRoundLimit(3).compile(X))
        .hasMessageContaining("after 3 rounds");
    assertThat(
            compiler
                .get()
                .withRoundLimit(2)
                .withProcessors(p().generating(""))
                .compile(X)
                .succeeded())
        .isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void endlessOutputIsStoppedEvenIfTheProcessorSwallowsTheError(Compilers compiler) {
    Scripted.Script flood =
        t -> {
          OutputStream out = t.filer().createResource(CLASS_OUTPUT, "", "big").openOutputStream();
          Throwable unused =
              catchThrowable(() -> {
                while (true) {
                  out.write(new byte[4096]);
                }
              });
        };
    assertThatThrownBy(() ->
            compiler.get().withOutputLimit(100_000).withProcessors(p().first(flood)).compile(X))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContainingAll("passed 100000 bytes while P was writing big", "withOutputLimit");
  }

  @Test
  void creatingAFileInEveryRoundIsExplained() {
    assertThatThrownBy(
            () -> JAVAC.withProcessors(p().always(t -> t.source("G", "class G {}"))).compile(X))
        .hasMessageContaining("process is called again in every round");
  }

  @Test
  void endlessEmptyFilesAreStopped() {
    Scripted.Script flood =
        t -> {
          for (int i = 0; true; i++) {
            t.filer().createResource(CLASS_OUTPUT, "", "f" + i);
          }
        };
    assertThatThrownBy(() -> JAVAC.withProcessors(p().first(flood)).compile(X))
        .hasMessageContaining("passed 20000 files while P was writing");
  }

  private static void refused(Supplier<?> misuse, String... parts) {
    assertThatIllegalArgumentException().isThrownBy(misuse::get).withMessageContainingAll(parts);
  }
}
