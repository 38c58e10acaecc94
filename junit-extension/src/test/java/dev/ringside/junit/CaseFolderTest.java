package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("sets system properties")
final class CaseFolderTest {
  @TempDir Path folder;

  @AfterEach
  void restore() {
    System.clearProperty("ringside.resources");
    System.clearProperty("ringside.update");
  }

  @Test
  void aRegressionTestIsAFolderAndAnUpdate() throws IOException {
    Path added = folder.resolve("fresh/bug 12");
    Files.writeString(
        Files.createDirectories(added.resolve("input")).resolve("X.java"),
        "\uFEFF" + Samples.X + "\r\n");
    Files.writeString(
        added.resolve("options.txt"),
        "\uFEFF-Atext=café  \r\n\r\n--release 11\r\njavac:-Xlint:-options\r\n");
    System.setProperty("ringside.resources", folder.toString());
    assertThat(run().failures).hasSize(1);

    System.setProperty("ringside.update", "true");
    assertThat(run().failures).isEmpty();
    System.clearProperty("ringside.update");
    assertThat(added.resolve("expected/XTag.java")).content(UTF_8).contains("\"café\"");
    assertThat(run().passed).hasSize(1);

    Files.createDirectory(folder.resolve("fresh/empty"));
    assertThat(run().failures)
        .singleElement()
        .asString()
        .contains("fresh/empty has no Java source");
  }

  @Test
  void casesComeFromAJarToo() throws IOException {
    Path jar = folder.resolve("my cases.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : List.of("fresh/", "fresh/a/", "fresh/a/input/", "fresh/a/expected/")) {
        out.putNextEntry(new ZipEntry(name));
      }
      for (Source file : Source.fromResourceFolder("cases/good/plain")) {
        out.putNextEntry(new ZipEntry("fresh/a/" + file.path()));
        out.write(file.bytes());
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader original = thread.getContextClassLoader();
    try (URLClassLoader withJar = new URLClassLoader(new URL[] {jar.toUri().toURL()}, original)) {
      thread.setContextClassLoader(withJar);
      assertThat(run().passed).hasSize(1);
      System.setProperty("ringside.update", "true");
      assertThat(run().failures)
          .singleElement()
          .asString()
          .contains("it was not found in a source tree");
    } finally {
      thread.setContextClassLoader(original);
    }
  }

  private Results run() {
    return Runs.of(Samples.Several.class, "freshCases", folder);
  }
}
