package dev.ringside.build;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static javax.tools.Diagnostic.Kind.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.source.util.Trees;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Rebuilding;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** One compilation with a tool's settings, an old class output, or classes to process. */
final class ToolSettingsTest {
  private static final Source X = marked("@A class X { void move(int far) {} }");

  @ParameterizedTest
  @CsvSource({"GRADLE, ''", "MAVEN, CLASS_OUTPUT CLASS_PATH", "IDE, CLASS_OUTPUT CLASS_PATH"})
  void aResourceIsWhereTheToolPutsIt(BuildTool tool, String locations) {
    Compilation result =
        TestCompiler.javac()
            .withBuildTool(tool)
            .withProcessors(
                p().first(turn -> turn.say(NOTE, "found: " + locationsOf("a.txt", turn.filer()))))
            .compile(X, Source.at("a.txt", "text"));
    assertThat(result.messages()).map(Message::text).containsExactly("found: " + locations);
    assertThat(result.classLoader().getResource("a.txt")).isNotNull();
  }

  @Test
  void gradleWrapsOnlyWhatIsDeclared() {
    Compilation result =
        TestCompiler.javac()
            .withBuildTool(BuildTool.GRADLE)
            .withProcessors(
                new Rebuilding.PerType(),
                p().first(turn ->
                    turn.source(
                        "G",
                        "class G {} // "
                            + Trees.instance(turn.env()).getTree(turn.root()).getKind())))
            .compile(X);
    assertThat(result).succeeded();
    assertThat(result.generatedFiles().get(0).origins()).map(Object::toString).containsExactly("X");
    assertThatThrownBy(result.generatedFiles().get(1)::origins)
        .hasMessageContaining("only in a wrapped environment");
  }

  @Test
  void theIdesProxyOpensAsIntelliJsDoes() {
    List<Object> opened = new ArrayList<>();
    Scripted.Script script =
        turn -> {
          try {
            Object real =
                turn.env()
                    .getClass()
                    .getClassLoader()
                    .loadClass("org.jetbrains.jps.javac.APIWrappers")
                    .getDeclaredMethod("unwrap", Class.class, Object.class)
                    .invoke(null, ProcessingEnvironment.class, turn.env());
            Object handler = Proxy.getInvocationHandler(turn.env());
            Field field = handler.getClass().getDeclaredField("val$delegateTo");
            field.setAccessible(true);
            opened.addAll(
                List.of(
                    Trees.instance((ProcessingEnvironment) real)
                        .getTree(turn.root())
                        .getKind()
                        .name(),
                    field.get(handler).equals(real),
                    Proxy.isProxyClass(turn.filer().getClass())));
          } catch (ReflectiveOperationException e) {
            throw new LinkageError("IntelliJ's proxy has these members.", e);
          }
          turn.source("G", "class G {}");
          assertThatThrownBy(() -> turn.source("G", "")).isInstanceOf(FilerException.class);
        };
    assertThat(
            TestCompiler.javac()
                .withBuildTool(BuildTool.IDE)
                .withProcessors(p().first(script))
                .compile(X))
        .succeeded();
    assertThat(opened).containsExactly("CLASS", true, true);
  }

  @ParameterizedTest
  @EnumSource
  void aSeededFileIsReadAndIsNoOutput(Compilers compiler) {
    Compilation result =
        compiler
            .get()
            .withClassOutput(Source.at(Rebuilding.INDEX, "Old\n"), Source.at("other.txt", ""))
            .withProcessors(Rebuilding.Keeping::new)
            .compile(X);
    assertThat(result).generatedExactly(Rebuilding.INDEX);
    assertThat(result.generatedFiles().get(0).text()).isEqualTo("Old\nX\n");
    assertThat(result.classLoader().getResource("other.txt")).isNotNull();
  }

  @ParameterizedTest
  @EnumSource
  void classesAreProcessedWithoutAnySource(Compilers compiler) {
    Compilation result =
        compiler
            .get()
            .withClassOutput(TestCompiler.javac().compile(X).classFiles())
            .withClassesToProcess("X")
            .withProcessors(Rebuilding.Forgetting::new)
            .compile();
    assertThat(result).succeeded();
    assertThat(result.generatedFile(Rebuilding.INDEX).orElseThrow().text()).isEqualTo("X\n");
    assertThat(result.classFiles()).isEmpty();
  }

  @Test
  void aToolKeepsParameterNamesInClassFiles() {
    List<Source> classes =
        TestCompiler.javac().withBuildTool(BuildTool.GRADLE).compile(X).classFiles();
    Compilation result =
        TestCompiler.javac()
            .withClassOutput(classes)
            .withClassesToProcess("X")
            .withProcessors(
                p().first(turn ->
                    turn.say(
                        NOTE,
                        ""
                            + ElementFilter.methodsIn(turn.root().getEnclosedElements())
                                .get(0)
                                .getParameters())))
            .compile();
    assertThat(result.messages()).map(Message::text).containsExactly("far");
  }

  @Test
  void aClassThatIsNotThereFailsAndAPathIsRefused() {
    Compilation result =
        TestCompiler.javac().withClassesToProcess("demo.Gone").withProcessors(p()).compile(X);
    assertThat(result).failed().hadErrorContaining("demo.Gone");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TestCompiler.javac().withClassesToProcess("demo/X.class"))
        .withMessageContaining("is no type's name");
  }

  private static String locationsOf(String name, Filer filer) {
    List<String> found = new ArrayList<>();
    for (StandardLocation location :
        List.of(
            StandardLocation.CLASS_OUTPUT,
            StandardLocation.CLASS_PATH,
            StandardLocation.SOURCE_PATH)) {
      try {
        filer.getResource(location, "", name).openInputStream().close();
        found.add(location.name());
      } catch (IOException absent) {
        // It is not in this location.
      }
    }
    return String.join(" ", found);
  }
}
