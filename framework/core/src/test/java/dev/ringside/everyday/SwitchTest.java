package dev.ringside.everyday;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.internal.switches.Switch;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case needs a JVM of its own, for its environment. */
final class SwitchTest {
  static final class Printer {
    public static void main(String[] args) {
      System.out.println("update is " + Switch.UPDATE.value());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-Dringside.version=1 | RINGSIDE_HOME=x | a=b | update is false",
        "-Dringside.update= | RINGSIDE_UPDATE=All | a=b | update is all",
        "-Da=b | A=b | ringside.update=true | update is true",
        "-Da=b | RINGSIDE_UPDATE=false | ringside.update=true | update is false",
        "-Dringside.update=true | RINGSIDE_UPDATE=TRUE | a=b | update is true",
        "-Dringside.update=false | RINGSIDE_UPDATE=true | a=b | Set only one of them.",
        "-Dringside.updte=true | A=b | a=b | no switch ringside.updte. Did you mean ringside.update?",
        "-Da=b | RINGSIDE_SAVECASES=x | a=b | Did you mean RINGSIDE_SAVE_CASES?",
        "-Da=b | A=b | ringside.acept=true | Did you mean ringside.accept?",
        "-Da=b | RINGSIDE_UPDATE=1 | a=b | RINGSIDE_UPDATE must be all, false or true, not 1.",
        "-Da=b | CI=true | ringside.update=true | this CI run would check nothing",
        "-Da=b | JENKINS_URL=x | ringside.update=all | this CI run would check nothing",
        "-Da=b | A=b | '\uFEFFringside.update=true' | starts with a byte-order mark",
      })
  void propertiesVariablesAndJunitsFileAreReadAlike(
      String property, String variable, String line, String printed, @TempDir Path folder)
      throws Exception {
    Files.writeString(folder.resolve("junit-platform.properties"), line);
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            property,
            "-cp",
            folder + File.pathSeparator + System.getProperty("java.class.path"),
            Printer.class.getName());
    java.environment()
        .keySet()
        .removeIf(name -> name.matches("CI|JENKINS_URL|TF_BUILD|TEAMCITY_VERSION|RINGSIDE_.*"));
    java.environment().put(variable.split("=", 2)[0], variable.split("=", 2)[1]);
    assertThat(java.redirectErrorStream(true).start().getInputStream())
        .asString(UTF_8)
        .contains(printed);
  }
}
