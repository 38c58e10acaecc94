package dev.ringside.fidelity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Real processors say and write under Ringside just what they do under a plain compiler. */
final class FidelityTest {
  private static final Pattern JAVAC_MESSAGE =
      Pattern.compile("(?m)^(?:(\\S+:\\d+:\\d+):|-) (compiler\\.[\\w.]+)");
  private static final Pattern ECJ_MESSAGE =
      Pattern.compile(
          "(?m)^(?:\\S+/(\\w+\\.java:\\d+): (error|warning|info): |\\d+\\. (ERROR|WARNING|INFO): )");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void javac(Subject subject) throws Exception {
    PlainBuild plain = PlainBuild.javac(folder, subject.sources(), subject.processorPath());
    List<String> plainMessages =
        JAVAC_MESSAGE
            .matcher(plain.printed())
            .results()
            .map(m -> m.group(1) + " " + m.group(2))
            .toList();
    for (TestCompiler compiler : List.of(TestCompiler.javac(), TestCompiler.javac().onDisk())) {
      Compilation result = subject.on(compiler).compile(subject.sources());
      assertSame(subject, result, plain);
      assertThat(result.messages())
          .map(m ->
              m.file()
                      .map(file ->
                          nameOf(file) + ":" + m.line().getAsInt() + ":" + m.column().getAsInt())
                      .orElse(null)
                  + " "
                  + m.code().get())
          .isEqualTo(plainMessages);
    }
  }

  static Stream<Subject> onEcj() {
    return Stream.of(Subject.values()).filter(subject -> subject.runsOnEcj);
  }

  @ParameterizedTest
  @MethodSource("onEcj")
  void ecj(Subject subject) throws Exception {
    PlainBuild plain = PlainBuild.ecj(folder, subject.sources(), subject.processorPath());
    Compilation result = subject.on(TestCompiler.ecj()).compile(subject.sources());
    assertSame(subject, result, plain);
    assertThat(result.messages())
        .as(plain.printed())
        .map(m -> m.file().map(file -> nameOf(file) + ":" + m.line().orElse(0)).orElse(null))
        .containsExactlyInAnyOrderElementsOf(
            ECJ_MESSAGE.matcher(plain.printed()).results().map(m -> m.group(1)).toList());
  }

  private static void assertSame(Subject subject, Compilation result, PlainBuild plain) {
    assertThat(result.succeeded())
        .as("%s\n%s", result.transcript(), plain.printed())
        .isEqualTo(subject.compiles())
        .isEqualTo(plain.succeeded());
    assertThat(result.invocations()).isNotEmpty();
    List<Source> written = new ArrayList<>(result.classFiles());
    result.generatedFiles().forEach(file -> written.add(file.content()));
    Map<String, String> files = PlainBuild.comparable(written);
    assertThat(files.keySet()).isEqualTo(plain.files().keySet());
    files.forEach((path, bytes) -> assertThat(bytes).as(path).isEqualTo(plain.files().get(path)));
    for (Message message : result.messages()) {
      if (message.processorId().isPresent()) {
        assertThat(plain.printed()).containsIgnoringWhitespaces(message.text());
      }
    }
    assertThat(result.messages())
        .filteredOn(m -> m.code().orElse("proc.messager").endsWith("proc.messager"))
        .allMatch(m -> m.processorId().isPresent());
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
