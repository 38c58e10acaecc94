package dev.ringside.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands, in the tests' JVM. {@link JarIT} has what takes a process. */
final class CommandsTest {
  private static Project project;

  @TempDir Path scratch;

  @BeforeAll
  static void makeTheProject(@TempDir Path folder) throws IOException {
    project = Project.in(folder);
  }

  @Test
  void aCleanAuditNamesWhatDoesNotApplyAndShowsProgress() {
    Run run = on("audit", "--waive", "locale,platform").endedWith(0);
    assertThat(run.out().lines().findFirst().orElseThrow())
        .contains("0 findings", "not applicable: SOURCE_ORDER", "waived: ");
    assertThat(run.err()).contains("Compiling 1 source", "Checking HYGIENE");
  }

  @Test
  void aFindingIsTextJsonAPageAndACase() {
    Path page = scratch.resolve("out/report.html");
    Run text = leaky("--html", page.toString(), "--save-cases", scratch.toString()).endedWith(1);
    assertThat(text.out()).contains("HYGIENE: Tool, never closes a file", "silently wrong output");
    assertThat(page).content().contains("never closes a file");
    assertThat(scratch.resolve("hygiene-tool/input/demo/A.java")).exists();
    assertThat(scratch.resolve("hygiene-tool/options.txt")).hasContent("-Amode=leak");

    Run json = leaky("--format", "json", "--quiet").endedWith(1);
    JsonObject finding = json.json().getAsJsonArray("findings").get(0).getAsJsonObject();
    assertThat(finding.get("id").getAsString()).isEqualTo("HYGIENE Tool: never closes a file");
    assertThat(finding.get("harm").getAsString()).isEqualTo("WRONG_OUTPUT");
    assertThat(json.err()).isEmpty();
  }

  @Test
  void acceptedFindingsPassUntilTheyAreGone() {
    String file = scratch.resolve("accepted.txt").toString();
    assertThat(leaky("--accepted", file).endedWith(2).err()).contains("Add --accept");
    leaky("--accepted", file, "--accept").endedWith(0);
    assertThat(leaky("--accepted", file).endedWith(0).out()).contains("1 accepted");
    assertThat(on("audit", "--only", "HYGIENE", "--accepted", file).endedWith(1).out())
        .contains("Gone: HYGIENE Tool: never closes a file -> a.txt", "--accept updates");
  }

  @Test
  void aCheckThatIsAskedForMustApply() {
    assertThat(on("audit", "--only", "HYGIENE,SOURCE_ORDER").endedWith(1).out())
        .contains("Expected SOURCE_ORDER to run", "there is only one source");
  }

  @Test
  void aCrashAndBrokenOutputAreFindings() {
    assertThat(on("audit", "-Amode=crash", "-Atext=oops").endedWith(1).out())
        .contains("Tool threw from process in round 1", "oops", "at Tool.process")
        .doesNotContain("com.sun.tools");
    assertThat(on("audit", "-Amode=broken").endedWith(1).out())
        .contains("The generated code does not compile", "G.java:1");
  }

  @Test
  void sourcesThatGiveAnAuditNoWorkAreNoPass() throws IOException {
    String plain = project.write("plain/P.java", "class P {}").toString();
    assertThat(run("audit", "-processorpath", project.tool(), plain).endedWith(2).out())
        .contains("No processor was called");
    String guava =
        project
            .write("guava/Q.java", "@Deprecated class Q { com.google.common.base.Joiner j; }")
            .toString();
    assertThat(run("audit", "-processorpath", project.tool(), guava).endedWith(2).out())
        .contains("The sources do not compile", "com.google.common.base does not exist");
  }

  @Test
  void traceSaysWhyAProcessorIsNotCalled() throws IOException {
    assertThat(on("trace").endedWith(0).out()).contains("Round 1", "wrote a.txt");
    Run starved = on("trace", "-processor", "Tool$Greedy,Tool").endedWith(1);
    assertThat(starved.out()).contains("Tool was never called", "Greedy", "claimed @Deprecated");

    String plain = project.write("plain/P.java", "class P {}").toString();
    assertThat(run("trace", "-cp", project.tool(), plain).endedWith(1).out())
        .contains("It supports java.lang.Deprecated", "From JDK 23 on");
  }

  @Test
  void traceNamesAProcessorThatIsOnTheWrongPath() throws IOException {
    project.write(
        "other/META-INF/services/javax.annotation.processing.Processor", "# Ours\nx.Forgotten\n");
    assertThat(on("trace", "-cp", project.path("other")).out())
        .contains("The class path registers x.Forgotten, but javac does not look there");
  }

  @Test
  void aBuildsOwnArgumentFileIsReadAsJavacReadsIt() throws IOException {
    Map<Path, String> before = project.contentOfTheSources();
    String sources = '"' + project.sources().replace("\\", "\\\\") + '"';
    Path file =
        project.write(
            "build.args",
            "\uFEFF# From the build\r\n--release 11 -parameters -Xlint:all -g -encoding UTF-8\r\n"
                + String.join(" ", "-d", sources, "-s", sources, "-h", sources, sources)
                + "\r\n-Amode=say \"-Atext=\\\"Größe\\\"\\t\\\\ <\\\r\n    b>\"  # why\r\n");
    Run run =
        run("trace", "--processor-path=" + project.tool(), "@" + file, "--format=json")
            .endedWith(0);
    JsonObject compilation = run.json().getAsJsonObject("compilation");
    assertThat(compilation.get("release").getAsInt()).isEqualTo(11);
    assertThat(compilation.getAsJsonArray("messages"))
        .map(message -> message.getAsJsonObject().get("text").getAsString())
        .contains("\"Größe\"\t\\ <b>");
    assertThat(run.err()).contains("Ignoring -d, -s, -h");
    assertThat(project.contentOfTheSources()).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingIsWrittenAmongTheSources() throws IOException {
    Map<Path, String> before = project.contentOfTheSources();
    Path link = Files.createSymbolicLink(scratch.resolve("link"), Path.of(project.sources()));
    Path dangling = Files.createSymbolicLink(scratch.resolve("page"), link.resolve("new.html"));
    for (Run run :
        List.of(
            leaky("--html", project.sources() + "/demo/A.java"),
            leaky("--html", dangling.toString()),
            leaky("--save-cases", link + "/new/cases"),
            leaky("--accept", "--accepted", project.path("x/../my sources/accepted.txt")))) {
      assertThat(run.endedWith(2).err()).contains("Ringside never writes there");
    }
    assertThat(project.contentOfTheSources()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --wave LOCALE               | has the option --wave. Did you mean --waive
          --only LOCAL                | expected one of [RERUN
          --format xml                | --format
          --release                   | --release needs a value
          --release 99                | 99
          -cp missing.jar             | missing.jar does not exist
          -cp missing/*               | There is no folder
          -processor Nobody           | Nobody, but the processor path has no such class
          @missing.args               | There is no argument file
          missing                     | There is no source folder or file
          --accept                    | Name it with --accepted
          --mask (                    | --mask ( is no regular expression
          --only RERUN --waive RERUN  | the same check
          --runtime-class-path gone   | gone does not exist
          """)
  void misuseIsNamedWithoutAStackTrace(String arguments, String message) {
    Run run = on("audit", arguments.split(" ", -1)).endedWith(2);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void whatIsMissingIsNamed() {
    assertThat(run().endedWith(2).err()).contains("Missing required subcommand");
    assertThat(run("audti").endedWith(2).err()).contains("Did you mean: ringside audit");
    assertThat(run("audit").endedWith(2).err()).contains("folder or file of sources");
    assertThat(run("trace", project.sources()).endedWith(2).err()).contains("--processor-path");
    assertThat(run("audit", "--help").endedWith(0).out()).contains("--accepted", "PLATFORM");
  }

  private static Run leaky(String... arguments) {
    List<String> all = new ArrayList<>(List.of("--only", "HYGIENE", "-Amode=leak"));
    all.addAll(List.of(arguments));
    return on("audit", all.toArray(String[]::new));
  }

  private static Run on(String command, String... arguments) {
    List<String> all =
        new ArrayList<>(List.of(command, "--processor-path", project.tool(), project.sources()));
    all.addAll(List.of(arguments));
    return run(all.toArray(String[]::new));
  }

  private static Run run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(List.of(arguments), new PrintWriter(out), new PrintWriter(err));
    return new Run(status, out.toString(), err.toString());
  }
}
