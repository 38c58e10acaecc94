package dev.ringside.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated
@DisabledOnOs(OS.WINDOWS)
final class JdksTest {
  private static final String OWN_HOME = System.getProperty("user.home");

  @TempDir static Path home;
  @TempDir Path reports;

  @BeforeAll
  static void listAJdkInTheToolchains() throws IOException {
    Path jdk = Files.createDirectory(home.resolve("a jdk"));
    Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"98.0.1\"");
    Files.createSymbolicLink(jdk.resolve("bin"), Path.of(System.getProperty("java.home"), "bin"));
    Files.writeString(
        Files.createDirectory(home.resolve(".m2")).resolve("toolchains.xml"),
        "\uFEFF"
            + """
            <toolchains xmlns="http://maven.apache.org/TOOLCHAINS/1.1.0">
              <toolchain>
                <type>jdk</type>
                <provides><version>99</version></provides>
                <configuration><jdkHome>/removed/long/ago</jdkHome></configuration>
              </toolchain>
              <toolchain>
                <type>jdk</type>
                <provides><version>98</version></provides>
                <configuration><jdkHome> ${user.home}/a jdk </jdkHome></configuration>
              </toolchain>
            </toolchains>
            """
                .replace("\n", "\r\n"));
    System.setProperty("user.home", home.toString());
  }

  @AfterAll
  static void restoreTheHome() {
    System.setProperty("user.home", OWN_HOME);
  }

  @Test
  void aMissingJdkIsAVisibleSkip() {
    Results results = Runs.of(JdkSamples.class, "oneIsMissing", reports);
    assertThat(results.failures).isEmpty();
    assertThat(results.passed).singleElement().asString().contains("JDK 98");
    assertThat(results.skipped).singleElement().asString().contains("JDK 99");
  }

  @ParameterizedTest
  @ValueSource(strings = {"injected", "instanceFactory", "throwsWhatCannotBeSent"})
  void passes(String sample) {
    Results results = Runs.of(JdkSamples.class, sample, reports);
    assertThat(results.failures).isEmpty();
    assertThat(results.passed).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          allAreMissing       | would be skipped altogether. There is no JDK 97
          allAreMissing       | JAVA_HOME_99_
          tooOld              | To compile for it, use releases
          model               | live elements cannot leave
          crashes             | Tagger threw from process in round 1
          throwsSomethingElse | AboutAnElement: bad X
          generatesBrokenCode | Strnig
          unsendableFactory   | use a static factory
          """)
  void fails(String sample, String message) {
    Results results = Runs.of(JdkSamples.class, sample, reports);
    assertThat(results.passed).isEmpty();
    assertThat(results.failures).singleElement().asString().contains(message);
  }
}
