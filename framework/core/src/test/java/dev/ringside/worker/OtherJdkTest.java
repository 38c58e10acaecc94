package dev.ringside.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.ringside.TestCompiler;
import dev.ringside.internal.jdks.InstalledJdks;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.testing.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OtherJdkTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {17, 21, 25})
  void theProcessorRunsOnThatJdk(int version) {
    Path home = InstalledJdks.homeOf(version).orElseGet(() -> abort("No JDK " + version));
    for (TestCompiler compiler : List.of(TestCompiler.javac(home), TestCompiler.ecj(home))) {
      assertThat(Saying.answer(compiler, env -> Runtime.version().feature()))
          .isEqualTo(Integer.toString(version));
    }
    TestCompiler javac = TestCompiler.javac(home);
    Compilation result =
        javac.compile(
            Source.of(
                "record R(int i) { int of(Object o) { return o instanceof R(int j) ? j : 0; } }"));
    assertThat(result.succeeded()).isEqualTo(version >= 21);
    assertThat(result.release()).isEqualTo(version);
    assertThat(javac.supportsRelease(version)).isTrue();
    assertThat(javac.supportsRelease(version + 1)).isFalse();
  }

  @Test
  void aFolderThatHoldsNoUsableJdkIsRefused() throws IOException {
    assertRefused("is not the folder of a JDK, as JAVA_HOME would name it");
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"1.8.0_402\"\r\n");
    assertRefused("holds JDK 8, and Ringside needs 17 or later");
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"21.0.2\"\r\n");
    assertRefused("holds a Java runtime without a compiler");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aJdkThatDoesNotStartSaysWhy() throws IOException {
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"21\"");
    Jars.writeFolder(
        folder,
        List.of(
            Source.at("bin/javac", ""),
            Source.at("bin/java", "#!/bin/sh\necho no libjvm here\nexit 3\n")));
    assertThat(folder.resolve("bin/java").toFile().setExecutable(true)).isTrue();
    assertThatIllegalStateException()
        .isThrownBy(() -> TestCompiler.javac(folder).compile(Source.of("class X {}")))
        .withMessageContainingAll("Cannot start a JVM", "status 3", "no libjvm here");
  }

  private void assertRefused(String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TestCompiler.javac(folder))
        .withMessageContainingAll(folder.toString(), reason);
  }
}
