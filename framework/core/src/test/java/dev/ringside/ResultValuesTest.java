package dev.ringside;

import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static javax.tools.Diagnostic.Kind.WARNING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
final class ResultValuesTest {
  private final TestCompiler compiler;

  ResultValuesTest(Compilers compiler) {
    this.compiler = compiler.get();
  }

  @Test
  void equalRunsHaveEqualRounds() {
    Source source = marked("@A class X {}");
    TestCompiler claiming = compiler.withProcessors(() -> p("A").claiming(), () -> q("A"));
    List<Round> rounds = claiming.compile(source).rounds();
    assertThat(claiming.compile(source).rounds()).isEqualTo(rounds).hasSameHashCodeAs(rounds);
    assertThat(compiler.withProcessors(p("A"), q("A")).compile(source).rounds().get(0))
        .isNotEqualTo(rounds.get(0));
    assertThat(claiming.compile(marked("@A class Y {}")).rounds().get(0))
        .isNotEqualTo(rounds.get(0));
  }

  @Test
  void offsetsCountTheCharactersOfTheText() {
    Source source = Source.at("X.java", "// é 😀\r\nclass X {\r\n\tint i = missing;\r\n}");
    Message error =
        compiler.compile(source).messages().stream()
            .filter(Message::isError)
            .findFirst()
            .orElseThrow();
    int start = source.text().indexOf("missing");
    assertThat(List.of(error.startOffset(), error.offset(), error.endOffset()))
        .map(OptionalInt::orElseThrow)
        .containsExactly(start, start, start + "missing".length());
  }

  @Test
  void aProcessorsMessageHasOffsetsOnlyIfItNamesAnElement() {
    Source source = Source.of("class Named {}");
    List<Message> messages =
        compiler
            .withProcessors(
                p().first(turn -> turn.say(WARNING, "here", turn.root()))
                    .first(turn -> turn.say(WARNING, "nowhere")))
            .compile(source)
            .messages();
    Message here = messages.get(0);
    assertThat(source.text().substring(here.startOffset().orElseThrow())).contains("Named");
    assertThat(here.offset().orElseThrow())
        .isBetween(here.startOffset().orElseThrow(), source.text().indexOf("Named"));
    Message nowhere = messages.get(1);
    assertThat(List.of(nowhere.startOffset(), nowhere.offset(), nowhere.endOffset()))
        .containsOnly(OptionalInt.empty());
  }

  @Test
  void oneMoreJarJoinsTheInheritedClassPath(@TempDir Path folder) throws Exception {
    Path jar =
        Jars.write(
            folder.resolve("one more.jar"),
            Jars.compiled(Source.of("package lib; public class L {}")));
    Source source = marked("@A public class X extends lib.L {}");
    assertThat(compiler.compile(source).succeeded()).isFalse();
    Compilation result = compiler.withLibrary(jar).compile(source);
    assertThat(result.classLoader().loadClass("X").getSuperclass().getName()).isEqualTo("lib.L");
  }
}
