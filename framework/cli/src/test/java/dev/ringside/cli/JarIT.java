package dev.ringside.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
  private static Project project;

  @BeforeAll
  static void makeTheProject(@TempDir Path folder) throws IOException {
    project = Project.in(folder);
  }

  @Test
  void anAuditEndsWithOneForAFindingAndLeavesNothingBehind() throws Exception {
    Map<Path, String> before = project.contentOfTheSources();
    Run run =
        ringside("audit", "--only", "PLATFORM", "-processor", "Tool", "my sources").endedWith(1);
    assertThat(run.out())
        .contains("PLATFORM: Tool, with another line separator")
        .doesNotContain("Checking");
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
    Run run =
        ringside(
            "trace", "-Amode=look", "-Atext=" + types, "Quellen für José", "--html", "é/ü.html");
    assertThat(run.endedWith(0).out()).contains("roots: Größe");
    assertThat(project.folder().resolve("é/ü.html")).exists();
  }

  @Test
  void kotlinWithoutItsCompilerIsMisuse() throws Exception {
    project.write("only kotlin/A.kt", "class A");
    assertThat(ringside("trace", "only kotlin").endedWith(2).err())
        .contains("For Kotlin, add --compiler kapt");
    assertThat(ringside("trace", "--compiler", "ksp", "only kotlin").endedWith(2).err())
        .contains("com.google.devtools.ksp:symbol-processing-aa-embeddable:", "with --kotlin-path");
    assertThat(ringside("trace", "--kotlin-path", ".", "my sources").endedWith(2).err())
        .contains("--kotlin-path needs --compiler");
  }

  @Test
  void misuseEndsWithTwo() throws Exception {
    assertThat(ringside("audit", "--no-such-option").endedWith(2).err()).startsWith("ringside: ");
  }

  @Test
  void theJarHoldsOnlyRingsidesPackagesAndTheLicences() throws IOException {
    try (ZipFile jar = new ZipFile(Run.JAR.toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .contains(
              "META-INF/LICENSE-ASM.txt",
              "META-INF/licenses/Apache-2.0.txt",
              "META-INF/licenses/README.txt")
          .allMatch(name -> name.startsWith("dev/ringside/") || name.startsWith("META-INF/"));
    }
  }

  private static Run ringside(String command, String... arguments) throws Exception {
    List<String> all = new ArrayList<>(List.of(command, "--processor-path", "my tool"));
    all.addAll(List.of(arguments));
    return Run.ofTheJar(project.folder(), all);
  }
}
