package dev.ringside.everyday;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RunningCodeTest {
  private static final Source POLITE =
      Source.of(
          """
          package demo;
          class Polite implements dev.ringside.everyday.Greeter {
            final String word;
            Polite(String word, int times) { this.word = word.repeat(times); }
            public String greet(Name name) { return word + name.text(); }
          }
          """);
  private static final TestCompiler COMPILER =
      TestCompiler.javac().withProcessors(Stub.generating(1, POLITE));
  private static final Source GREETER = Source.fromClass(Greeter.class);

  @Test
  void aTestClassInTheFixtureStaysOneClass() {
    Greeter greeter = COMPILER.compile(GREETER).newInstance("demo.Polite", Greeter.class, "Hi ", 2);
    assertThat(greeter.greet(new Greeter.Name("Ada"))).isEqualTo("Hi Hi Ada");
  }

  @Test
  void aConstructorIsChosenAsJavaWould() {
    Compilation compilation =
        COMPILER.compile(
            GREETER,
            Source.of(
                """
                record Many(String text) {
                  Many(Object one) { this("object"); }
                  Many(long one) { this("long"); }
                  Many(double one) { this("double"); }
                  Many(boolean one, long... rest) { this("rest of " + rest.length); }
                  public String toString() { return text; }
                }
                """));
    assertThat(compilation.newInstance("Many", Object.class, "text")).hasToString("text");
    assertThat(compilation.newInstance("Many", Object.class, 1)).hasToString("long");
    assertThat(compilation.newInstance("Many", Object.class, 1f)).hasToString("double");
    assertThat(compilation.newInstance("Many", Object.class, true)).hasToString("object");
    assertThat(compilation.newInstance("Many", Object.class, true, 1, 2L)).hasToString("rest of 2");
  }

  @Test
  void aJarOfTheTestsStaysOneJarHoweverItsPathIsSpelt(@TempDir Path folder) throws Exception {
    Path link =
        Files.createSymbolicLink(folder.resolve("link"), TestCompiler.pathOf(Greeter.class)[0]);
    Compilation compilation = COMPILER.withLibrary(link).compile(Source.of("class A {}"));
    assertThat(compilation.classLoader().loadClass(Greeter.class.getName()))
        .isSameAs(Greeter.class);
  }

  @Test
  void aCopyOfATestClassIsExplained() {
    Compilation compilation = COMPILER.compile(Source.of(GREETER.text()));
    assertThatThrownBy(() -> compilation.newInstance("demo.Polite", Greeter.class, "Hi ", 2))
        .hasMessageContaining("of its own, which is not the test's")
        .hasMessageContaining("Source.fromClass(Greeter.class)");
  }

  @Test
  void aWrongNameTypeOrArgumentIsExplained() {
    Compilation compilation = COMPILER.compile(GREETER);
    assertThatThrownBy(() -> compilation.newInstance("demo.Polit", Greeter.class))
        .hasMessageContaining("made no class demo.Polit. Did you mean demo.Polite?");
    assertThatThrownBy(() -> compilation.newInstance("java.lang.Object", Object.class))
        .hasMessageContaining("made no class java.lang.Object.");
    assertThatThrownBy(() -> compilation.newInstance("demo.Polite", Runnable.class))
        .hasMessage("demo.Polite is no java.lang.Runnable.");
    assertThatThrownBy(() -> compilation.newInstance("demo.Polite", Greeter.class, 2))
        .hasMessageContainingAll(
            "no constructor for the arguments [2]", "Polite(java.lang.String,int)");
  }

  @Test
  void onlyATopLevelClassWithASourceIsAFixture() {
    assertThatThrownBy(() -> Source.fromClass(Greeter.Name.class))
        .hasMessageContaining("give a top-level class");
    assertThatThrownBy(() -> Source.fromClass(Test.class))
        .hasMessageContainingAll("Test.java", "but found none");
  }

  @Test
  void thePathOfAClassHasGradlesOtherFolders(@TempDir Path build) throws Exception {
    Path classes = Files.createDirectories(build.resolve("classes/java/main"));
    Path resources = Files.createDirectories(build.resolve("resources/main"));
    Files.createDirectories(build.resolve("resources/test"));
    Files.write(
        classes.resolve("A.class"),
        TestCompiler.javac().compile(Source.of("class A {}")).classFiles().get(0).bytes());
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      assertThat(TestCompiler.pathOf(loader.loadClass("A"))).containsExactly(classes, resources);
    }
    assertThatThrownBy(() -> TestCompiler.pathOf(String.class))
        .hasMessageContaining("java.lang.String comes from no jar or folder");
  }
}
