package dev.ringside;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Scripted;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Class paths, processor paths, libraries and modules. */
@ParameterizedClass
@EnumSource
final class PathsTest {
  private static final String SERVICES = "META-INF/services/javax.annotation.processing.Processor";
  private static final Source USER = Source.of("class User { int a = lib.Lib.one(); }");

  private final Compilers kind;
  private final TestCompiler compiler;
  @TempDir Path folder;

  PathsTest(Compilers kind) {
    this.kind = kind;
    this.compiler = kind.get();
  }

  @Test
  void anExactClassPathReplacesTheInheritedOne() throws Exception {
    Path jar = Jars.write(folder.resolve("a library.jar"), library("one"));
    Compilation result = compiler.withClassPath(jar).compile(USER);
    assertThat(result.succeeded()).isTrue();
    assertThat(result.classLoader().loadClass("lib.Lib").getMethod("one").invoke(null))
        .isEqualTo(1);
    assertThat(compiler.withClassPath(jar).compile(marked("@A class X {}")).succeeded()).isFalse();
    assertThat(
            compiler
                .withClassPath(jar)
                .withClassPath(Jars.of(Marks.class))
                .compile(USER, marked("@A class X {}"))
                .succeeded())
        .isTrue();
  }

  @Test
  void aManifestOnlyJarLeadsToItsEntries() throws IOException {
    Jars.writeFolder(folder.resolve("my classes"), library("one"));
    Path jar =
        Jars.write(
            folder.resolve("booter.jar"),
            List.of(
                Source.at(
                    "META-INF/MANIFEST.MF",
                    "Manifest-Version: 1.0\nClass-Path: gone.jar booter.jar my%20classes/\n")));
    assertThat(compiler.withClassPath(jar).compile(USER).succeeded()).isTrue();
  }

  @Test
  void theClassPathOfAnIsolatingLauncherIsInherited() throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader original = thread.getContextClassLoader();
    URL jar = Jars.write(folder.resolve("a.jar"), library("one")).toUri().toURL();
    try (URLClassLoader isolated = new URLClassLoader(new URL[] {jar}, original)) {
      thread.setContextClassLoader(isolated);
      assertThat(compiler.compile(USER).succeeded()).isTrue();
    } finally {
      thread.setContextClassLoader(original);
    }
  }

  @Test
  void aMultiReleaseJarShowsTheVersionForTheRelease() throws IOException {
    assumeTrue(kind == Compilers.JAVAC);
    List<Source> files = new ArrayList<>(library("old"));
    files.add(Source.at("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n"));
    files.add(Source.at("META-INF/versions/17/lib/Lib.class", library("one").get(0).bytes()));
    TestCompiler withJar = compiler.withClassPath(Jars.write(folder.resolve("multi.jar"), files));
    assertThat(withJar.compile(USER).succeeded()).isTrue();
    assertThat(withJar.withRelease(11).compile(USER).succeeded()).isFalse();
  }

  @Test
  void aFolderThatChangesIsReadAnew() throws IOException {
    TestCompiler withFolder = compiler.withClassPath(folder);
    assertThat(withFolder.compile(USER).succeeded()).isFalse();
    Jars.writeFolder(folder, library("one"));
    assertThat(withFolder.compile(USER).succeeded()).isTrue();
    Jars.writeFolder(folder, library("two"));
    assertThat(withFolder.compile(USER).succeeded()).isFalse();
  }

  @Test
  void aJarIsReadAnewEvenIfItKeepsItsSizeAndTime() throws Exception {
    Path jar = Jars.write(folder.resolve("a.jar"), library("one"));
    FileTime time = Files.getLastModifiedTime(jar);
    TestCompiler withJar = compiler.withClassPath(jar);
    Thread.sleep(kind == Compilers.JAVAC ? 2_100 : 0); // Only a jar that has settled is cached.
    for (String method : List.of("one", "two", "one", "two")) {
      assertThat(withJar.compile(USER).succeeded()).isEqualTo(method.equals("one"));
      Files.setLastModifiedTime(
          Jars.write(jar, library(method.equals("one") ? "two" : "one")), time);
    }
  }

  @Test
  void sourcesOnTheClassPathAreNotCompiled() throws IOException {
    assumeTrue(kind == Compilers.JAVAC);
    Jars.writeFolder(
        folder,
        List.of(
            Source.of("package lib; public class Lib { public static int one() { return 1; } }")));
    assertThat(compiler.withClassPath(folder).compile(USER).succeeded()).isFalse();
  }

  @Test
  void oneCompilationIsTheNextOnesLibrary() throws Exception {
    Compilation first =
        compiler
            .withProcessors(
                Stub.generating(
                    1,
                    Source.of(
                        "package lib; public class Lib { public static int one() { return 1; } }"),
                    Source.at("index.txt", "Lib")))
            .compile(Source.of("class Seed {}"));
    List<String> index = new ArrayList<>();
    Compilation second =
        compiler
            .withLibrary(first)
            .withProcessors(
                p().first(t ->
                    index.add(
                        t.filer()
                            .getResource(StandardLocation.CLASS_PATH, "", "index.txt")
                            .getCharContent(true)
                            .toString())))
            .compile(USER);
    assertThat(second.succeeded()).isTrue();
    assertThat(index).containsExactly("Lib");
    assertThat(second.classLoader().loadClass("lib.Lib").getMethod("one").invoke(null))
        .isEqualTo(1);
  }

  @Test
  void aProcessorPathHasItsOwnLoaderForEachCompilation() throws IOException {
    String processor =
        """
        package path;
        @javax.annotation.processing.SupportedAnnotationTypes("*")
        public class Probe extends javax.annotation.processing.AbstractProcessor {
          static int calls;
          public javax.lang.model.SourceVersion getSupportedSourceVersion() {
            return javax.lang.model.SourceVersion.latest();
          }
          public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a,
              javax.annotation.processing.RoundEnvironment r) {
            boolean seesTests = getClass().getResource("/dev/ringside/testing/Marks.class") != null;
            boolean inContext = Thread.currentThread().getContextClassLoader().getResource("path/Probe.class") != null;
            processingEnv.getMessager().printMessage(javax.tools.Diagnostic.Kind.NOTE,
                ++calls + " " + seesTests + " " + inContext + " " + com.sun.source.tree.Tree.Kind.IF);
            return false;
          }
        }
        """;
    Path jar =
        Jars.write(
            folder.resolve("p.jar"),
            Jars.compiled(Source.of(processor), Source.at(SERVICES, "path.Probe")));
    TestCompiler withPath = compiler.withProcessorPath(jar).withProcessors(Stub.observing());
    for (int i = 0; i < 2; i++) {
      Compilation result = withPath.compile(Source.of("class X {}"));
      assertThat(result.processors())
          .map(info -> info.id().name())
          .containsExactly("Observer", "Probe");
      assertThat(result.messages())
          .map(Message::text)
          .containsExactly("1 false false IF", "2 false false IF");
      assertThat(result.messages().get(0).processor()).contains("path.Probe");
    }
  }

  @Test
  void aResourceIsFoundOnTheProcessorPath() throws IOException {
    String idle =
        """
        public class Idle extends dev.ringside.testing.Scripted {}
        """;
    Path jar =
        Jars.write(
            folder.resolve("p.jar"),
            Jars.compiled(
                Source.of(idle), Source.at(SERVICES, "Idle"), Source.at("a/rules.txt", "strict")));
    Scripted.Script read =
        t -> {
          StandardLocation path = StandardLocation.ANNOTATION_PROCESSOR_PATH;
          assertThat(t.filer().getResource(path, "a", "rules.txt").openInputStream())
              .hasContent("strict");
          assertThatThrownBy(() -> t.filer().getResource(path, "a", "other.txt"))
              .isInstanceOf(FileNotFoundException.class);
        };
    Compilation result =
        compiler
            .withProcessorPath(jar, Jars.of(Scripted.class))
            .withProcessors(p().first(read))
            .compile(Source.of("class X {}"));
    assertThat(result.invocations()).isNotEmpty();
  }

  @Test
  void aProcessorPathMayHoldOnlyAPlugin() throws IOException {
    assumeTrue(kind == Compilers.JAVAC);
    String plugin =
        """
        import com.sun.source.util.*;
        public class Picky implements Plugin {
          public String getName() { return "Picky"; }
          public void init(JavacTask task, String... arguments) {
            task.addTaskListener(new TaskListener() {
              public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.ANALYZE) {
                  var unit = event.getCompilationUnit();
                  Trees.instance(task).printMessage(
                      javax.tools.Diagnostic.Kind.WARNING, arguments[0], unit.getTypeDecls().get(0), unit);
                }
              }
            });
          }
        }
        """;
    Path jar =
        Jars.write(
            folder.resolve("picky.jar"),
            Jars.compiled(
                Source.of(plugin),
                Source.at("META-INF/services/com.sun.source.util.Plugin", "Picky")));
    Source x = Source.of("class X {}");
    TestCompiler withPlugin = compiler.withProcessorPath(jar);
    assertThat(withPlugin.withOptions("-Xplugin:Picky hmm").compile(x).messages())
        .map(Message::toString)
        .containsExactly("X.java:1: warning: hmm");
    assertThat(withPlugin.withOptions("-Xplugin:Other").compile(x).transcript())
        .contains("error: plug-in not found: Other", "javac failed");
    for (TestCompiler idle :
        List.of(withPlugin, compiler.withProcessorPath(folder).withOptions("-Xplugin:Picky"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> idle.compile(x))
          .withMessageContainingAll("No processor was found", "-Xplugin:");
    }
  }

  @Test
  void aProcessorThatCannotBeLoadedIsNamed() throws IOException {
    Path jar = Jars.write(folder.resolve("p.jar"), List.of(Source.at(SERVICES, "path.Gone")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> compiler.withProcessorPath(jar).compile(USER))
        .withMessageContainingAll("Cannot load a processor", "path.Gone");
  }

  @Test
  void aModuleFindsWhatItRequiresOnTheInheritedClassPath() {
    Source type = Source.of("package a; @org.jspecify.annotations.NullMarked public class X {}");
    Compilation result =
        compiler
            .withProcessors(Stub.observing())
            .compile(Source.of("module m { requires static transitive org.jspecify; }"), type);
    assertThat(result.succeeded()).as(result.transcript()).isTrue();
    assertThat(result.rounds().get(0).roots()).containsExactlyInAnyOrder("m", "a.X");
    assertThat(compiler.compile(Source.of("module m {}"), type).succeeded()).isFalse();
  }

  @Test
  void severalModulesAreCompiledTogether() throws Exception {
    Compilation result =
        compiler
            .withProcessors(p().first(t -> t.source("m/a.G", "package a; class G {}")))
            .compile(
                Source.at("m/module-info.java", "module m { exports a; }"),
                Source.at("m/a/X.java", "package a; public class X { G g; }"),
                Source.at("n/module-info.java", "module n { requires m; }"),
                Source.at("n/b/Y.java", "package b; class Y extends a.X {}"));
    assertThat(result.succeeded()).as(result.transcript()).isTrue();
    assertThat(result.generatedSource("a.G").orElseThrow().path()).isEqualTo("m/a/G.java");
    assertThat(result.classLoader().loadClass("b.Y").getSuperclass().getName()).isEqualTo("a.X");
  }

  @Test
  void aModuleComesFromAModulePathOrALibrary() throws IOException {
    Source[] library = {
      Source.of("module lib { exports lib; }"),
      Source.of("package lib; public class Lib {}"),
      Source.of("package hidden; public class Secret {}")
    };
    Path jar = Jars.write(folder.resolve("lib.jar"), Jars.compiled(library));
    Source module = Source.of("module m { requires lib; }");
    for (TestCompiler given :
        List.of(compiler.withModulePath(jar), compiler.withLibrary(compiler.compile(library)))) {
      Compilation result =
          given.compile(module, Source.of("package a; class X extends lib.Lib {}"));
      assertThat(result.succeeded()).as(result.transcript()).isTrue();
      assertThat(
              given
                  .compile(module, Source.of("package a; class X extends hidden.Secret {}"))
                  .succeeded())
          .isFalse();
    }
  }

  private static List<Source> library(String method) {
    return TestCompiler.javac()
        .withRelease(11)
        .compile(
            Source.of(
                "package lib; public class Lib { public static int "
                    + method
                    + "() { return 1; } }"))
        .classFiles();
  }
}
