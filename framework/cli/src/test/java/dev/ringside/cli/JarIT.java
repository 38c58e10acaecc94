package dev.ringside.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar, as a process. */
final class JarIT {
  private static final Path JAR = Path.of("target", "ringside.jar").toAbsolutePath();

  private static Project project;

  @BeforeAll
  static void makeTheProject(@TempDir Path folder) throws IOException {
    project = Project.in(folder);
  }

  @Test
  void anAuditEndsWithOneForAFindingAndLeavesNothingBehind() throws Exception {
    Map<Path, String> before = project.contentOfTheSources();
    Run run = ringside("audit", "--only", "PLATFORM", "-processor", "Tool", "my sources").endedWith(1);
    assertThat(run.out()).contains("PLATFORM: Tool, with another line separator").doesNotContain("Checking");
    assertThat(run.err()).contains("Checking PLATFORM");
    assertThat(project.contentOfTheSources()).isEqualTo(before);
    assertThat(project.folder().resolve("temp")).isEmptyDirectory();
  }

  @Test
  void whatAProcessorPrintsStaysOutOfTheJson() throws Exception {
    project.write("say.args", "-Amode=say \"-Atext=Größe \u0001\" 'my sources'");
    Run run = ringside("trace", "@say.args", "--format", "json").endedWith(0);
    assertThat(run.json().getAsJsonObject("compilation").getAsJsonArray("messages"))
        .map(message -> message.getAsJsonObject().get("text").getAsString())
        .containsExactly("Größe \u0001");
    assertThat(run.err()).contains("chatter");
  }

  @Test
  void aProcessorThatEndsTheJvmDoesNotChooseTheStatus() throws Exception {
    assertThat(ringside("audit", "-Amode=exit", "my sources").endedWith(1).out())
        .contains("as when a processor calls System.exit");
  }

  @Test
  void processorsSeeNoLibraryOfTheJarAndPathsMayHaveAccents() throws Exception {
    Assumptions.assumeTrue("UTF-8".equals(System.getProperty("native.encoding")));
    project.write("Quellen für José/Größe.java", "@Deprecated class Größe {}");
    String types = "com.google.common.base.Joiner,com.google.gson.Gson,picocli.CommandLine";
    Run run = ringside("trace", "-Amode=look", "-Atext=" + types, "Quellen für José", "--html", "é/ü.html");
    assertThat(run.endedWith(0).out()).contains("roots: Größe");
    assertThat(project.folder().resolve("é/ü.html")).exists();
  }

  @Test
  void misuseEndsWithTwo() throws Exception {
    assertThat(ringside("audit", "--no-such-option").endedWith(2).err()).startsWith("ringside: ");
  }

  @Test
  void theJarHoldsOnlyRingsidesPackagesAndTheLicences() throws IOException {
    try (ZipFile jar = new ZipFile(JAR.toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .contains("META-INF/LICENSE-ASM.txt", "META-INF/licenses/Apache-2.0.txt", "META-INF/licenses/README.txt")
          .allMatch(name -> name.startsWith("dev/ringside/") || name.startsWith("META-INF/"));
    }
  }

  private static Run ringside(String command, String... arguments) throws Exception {
    Path temp = Files.createDirectories(project.folder().resolve("temp"));
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + temp,
                "-jar",
                JAR.toString(),
                command,
                "--processor-path",
                "my tool"));
    line.addAll(List.of(arguments));
    Path out = project.folder().resolve("out.log");
    Path err = project.folder().resolve("err.log");
    ProcessBuilder builder = new ProcessBuilder(line).directory(project.folder().toFile());
    builder.environment().remove("JAVA_TOOL_OPTIONS"); // The JVM would mention it.
    int status = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor();
    return new Run(status, Files.readString(out), Files.readString(err));
  }
}
