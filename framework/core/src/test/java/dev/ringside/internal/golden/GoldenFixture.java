package dev.ringside.internal.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Scripted;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Test resources in a temporary folder, with one golden folder to fill, check and update. */
@Isolated("sets system properties")
public abstract class GoldenFixture {
  static final Source INPUT = Source.of("class X {}");
  static final Source A = Source.of("package demo; class A { String s = \"é\"; }");
  static final Source B = Source.of("package demo; class B {}");
  static final Source CHANGED = Source.of("package demo; class A { int i; }");

  @TempDir Path resources;
  Path golden;

  @BeforeEach
  void pointAtTheFolder() {
    System.setProperty("ringside.resources", resources.toString());
    golden = resources.resolve("my golden");
  }

  @AfterEach
  void restore() {
    System.clearProperty("ringside.resources");
  }

  void store(Source... files) throws IOException {
    Jars.writeFolder(golden, List.of(files));
  }

  /** The update fails with these texts, and every file of the resources is as it was. */
  void assertRefused(Runnable assertion, String... texts) throws IOException {
    List<Source> before = filesIn(resources);
    assertThatThrownBy(() -> updating(assertion))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(texts);
    assertThat(filesIn(resources)).isEqualTo(before);
  }

  /** Hidden ones too. */
  static List<Source> filesIn(Path folder) throws IOException {
    List<Source> files = new ArrayList<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        files.add(Source.at(folder.relativize(file).toString(), Files.readAllBytes(file)));
      }
    }
    return files;
  }

  static Compilation generating(Source... files) {
    return generating(TestCompiler.javac(), files);
  }

  static Compilation generating(TestCompiler compiler, Source... files) {
    return compiler.withProcessors(Stub.generating(1, files)).compile(INPUT);
  }

  static Compilation running(TestCompiler compiler, Scripted.Script script) {
    return compiler.withProcessors(Scripted.p().first(script)).compile(INPUT);
  }

  public static void write(Scripted.Turn turn, StandardLocation location, String path, String text)
      throws IOException {
    try (Writer out = turn.filer().createResource(location, "", path).openWriter()) {
      out.write(text);
    }
  }

  static void check(Compilation compilation) {
    RingsideAssertions.assertThat(compilation).matchesGoldenFolder("my golden");
  }

  static String update(Compilation compilation) {
    return updating(() -> check(compilation));
  }

  /** Returns what the update printed. */
  static String updating(Runnable assertion) {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    System.setProperty("ringside.update", "true");
    try {
      assertion.run();
    } finally {
      System.clearProperty("ringside.update");
      System.setOut(original);
    }
    return printed.toString(UTF_8);
  }

  static Path backupNamedIn(String printed) {
    return Path.of(printed.replaceFirst("(?s).*saved in ([^\\r\\n]+).*", "$1"));
  }
}
