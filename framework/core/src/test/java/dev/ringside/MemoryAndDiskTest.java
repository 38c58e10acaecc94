package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.CLASS_PATH;
import static javax.tools.StandardLocation.SOURCE_PATH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.source.util.Trees;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Scripted;
import java.io.File;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.tools.FileObject;
import org.junit.jupiter.api.Test;

/** A processor that takes a file's place to the real disk finds there what it would in a build. */
final class MemoryAndDiskTest {
  private static final TestCompiler JAVAC = TestCompiler.javac();
  private static final Source X = Source.of("package a; class X {}");

  @Test
  void everyWayToAFileLeadsToTheRealOne() {
    List<Function<FileObject, File>> ways =
        List.of(
            file -> new File(file.toUri()),
            file -> Path.of(file.toUri()).toFile(),
            file -> new File(file.toUri().getPath()),
            file -> new File(file.getName()));
    for (Function<FileObject, File> way : ways) {
      Scripted.Script listNeighbours =
          t -> {
            File folder = way.apply(t.filer().getResource(CLASS_OUTPUT, "a", "X")).getParentFile();
            Files.writeString(new File(folder, "list").toPath(), String.join(",", folder.list()));
          };
      Compilation result = sameOnDisk(listNeighbours, X, Source.at("a/X.properties", ""));
      assertThat(result.generatedFiles())
          .extracting(GeneratedFile::path, GeneratedFile::text)
          .containsExactly(tuple("a/list", "X.properties"));
    }
  }

  @Test
  void aFileThatIsOpenMeanwhileStaysWholeAndCurrent() {
    Scripted.Script script =
        t -> {
          FileObject source = t.filer().createSourceFile("a.G");
          try (Writer out = source.openWriter()) {
            out.append("package a;").flush();
            File file = new File(source.toUri());
            assertThat(file).hasContent("package a;");
            out.append(" class G {}").flush();
            assertThat(file).hasContent("package a; class G {}");
          }
        };
    assertThat(sameOnDisk(script, X).classFiles())
        .map(Source::path)
        .containsExactly("a/G.class", "a/X.class");
  }

  @Test
  void theFilerReadsWhatWasChangedOnDisk() {
    Scripted.Script script =
        t -> {
          FileObject given = t.filer().getResource(CLASS_PATH, "", "given.txt");
          Path file = Files.writeString(Path.of(given.toUri()), "changed");
          Files.writeString(file.resolveSibling("new.txt"), "new");
          assertThat(given.getCharContent(false)).hasToString("changed");
          assertThat(t.filer().getResource(CLASS_PATH, "", "new.txt").openInputStream())
              .hasContent("new");
        };
    assertThat(sameOnDisk(script, X, Source.at("given.txt", "old")).generatedFiles())
        .map(GeneratedFile::text)
        .containsExactly("changed", "new");
  }

  @Test
  void inputsAndLibrariesAreOnDiskToo() {
    Compilation library = JAVAC.compile(Source.of("class L {}"), Source.at("index", "L"));
    List<Scripted.Script> scripts =
        List.of(
            t -> assertThat(new File(sourceOfRoot(t).toUri())).hasContent(X.text()),
            t ->
                assertThat(new File(t.filer().getResource(SOURCE_PATH, "a", "X.java").getName()))
                    .hasContent(X.text()),
            t ->
                assertThat(new File(t.filer().getResource(CLASS_PATH, "", "index").toUri()))
                    .hasContent("L"));
    for (Scripted.Script script : scripts) {
      Compilation result =
          JAVAC
              .withLibrary(library)
              .withProcessors(p().first(script))
              .compile(X, Source.of("class M extends L {}"));
      assertThat(result.succeeded()).as(result.transcript()).isTrue();
    }
  }

  @Test
  void modulesCompileAfterTheMove() {
    Scripted.Script script =
        t -> {
          assertThat(new File(t.filer().getResource(CLASS_OUTPUT, "m/", "in.txt").toUri()))
              .exists();
          t.source("m/a.G", "package a; class G {}");
        };
    Compilation result =
        sameOnDisk(
            script,
            Source.at("m/module-info.java", "module m {}"),
            Source.at("m/in.txt", ""),
            Source.at("m/a/X.java", "package a; class X { G g; }"));
    assertThat(result.classFiles()).map(Source::path).contains("m/a/G.class", "m/a/X.class");
  }

  @Test
  void messagesKeepTheirLinesAndShowNoTemporaryPath() {
    Scripted.Script script =
        t -> {
          FileObject source = t.filer().createSourceFile("a.G");
          Path file = Path.of(source.toUri());
          Path project = file.resolve("../../../..").normalize();
          t.say(NOTE, source.toUri() + " " + file.toFile().toURI() + " " + project);
          try (OutputStream out = source.openOutputStream()) {
            out.write("package a; /** Größe */ class G {}".getBytes(ISO_8859_1));
          }
        };
    Compilation result = sameOnDisk(script, X);
    assertThat(result.succeeded()).isFalse();
    assertThat(result.transcript())
        .contains("note: a/G.java a/G.java .\n", "a/G.java:1: error: unmappable", "class G {}");
  }

  @Test
  void theFolderIsRemovedEvenAfterACrash() {
    List<File> seen = new ArrayList<>();
    Scripted.Script script =
        t -> {
          seen.add(new File(sourceOfRoot(t).toUri()));
          throw new IllegalStateException("exists: " + seen.get(0).exists());
        };
    assertThatThrownBy(() -> JAVAC.withProcessors(p().first(script)).compile(X))
        .hasMessageContaining("exists: true");
    assertThat(seen.get(0).getParentFile().getParentFile().getParentFile()).doesNotExist();
  }

  @Test
  void aCompilationInWhichNobodyAsksStaysInMemory() {
    // Only a file system's exceptions tell a processor the place without its asking.
    List<String> places = new ArrayList<>();
    Scripted.Script lookForMissing =
        t ->
            assertThatIOException()
                .isThrownBy(() -> t.filer().getResource(CLASS_OUTPUT, "", "no").openInputStream())
                .satisfies(e -> places.add(e.getMessage()));
    Compilation unused =
        JAVAC
            .withOptions("-verbose")
            .withProcessors(p().generating("").last(lookForMissing))
            .compile(X, Source.of("record R(int x) { R {} }"));
    assertThat(places).singleElement().asString().startsWith("/ringside-");
  }

  @Test
  void aNameTooLongForADiskIsRefused() {
    Scripted.Script script =
        t -> assertThatIOException().isThrownBy(() -> t.resource("x".repeat(256), ""));
    assertThat(sameOnDisk(script, X).generatedFiles()).isEmpty();
  }

  @Test
  void noErrorAdvisesTheDisk() {
    Compilation result =
        JAVAC.onDisk().withProcessors(Stub.reportingError("Not a directory")).compile(X);
    assertThat(result.messages()).map(Message::kind).containsExactly(ERROR);
    assertThat(result.transcript()).doesNotContain("onDisk");
  }

  private static FileObject sourceOfRoot(Scripted.Turn turn) {
    return Trees.instance(turn.env()).getPath(turn.root()).getCompilationUnit().getSourceFile();
  }

  private static Compilation sameOnDisk(Scripted.Script script, Source... sources) {
    TestCompiler compiler = JAVAC.withProcessors(() -> p().first(script));
    Compilation inMemory = compiler.compile(sources);
    Compilation onDisk = compiler.onDisk().compile(sources);
    assertThat(inMemory.invocations()).isNotEmpty();
    assertThat(inMemory.transcript()).isEqualTo(onDisk.transcript());
    assertThat(inMemory.generatedFiles()).isEqualTo(onDisk.generatedFiles());
    assertThat(inMemory.classFiles()).isEqualTo(onDisk.classFiles());
    return inMemory;
  }
}
