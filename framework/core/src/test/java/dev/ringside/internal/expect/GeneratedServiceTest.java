package dev.ringside.internal.expect;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The assertion agrees with the real {@link ServiceLoader}. */
final class GeneratedServiceTest {
  private static final Source PROVIDERS =
      Source.of(
          """
          package p;
          public class A {
            public static class Good implements Cloneable {}
            protected static class Guarded implements Cloneable { public Guarded() {} }
            public static class Loud implements Cloneable { static int i = 1 / 0; }
            static class Hidden implements Cloneable { public Hidden() {} }
            public abstract static class Partial implements Cloneable {}
            public class Inner implements Cloneable {}
            public static class Shy implements Cloneable { Shy() {} }
          }
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          p.A.Good    | there is no such class. The file must give a nested class by its binary name, p.A$Good.
          p.Missing   | there is no such class.
          p.A         | it is no subtype of java.lang.Cloneable.
          p.A$Hidden  | it is not public.
          p.A$Partial | it is abstract.
          p.A$Inner   | it has no public constructor without parameters.
          p.A$Shy     | it has no public constructor without parameters.
          """)
  void aProviderThatServiceLoaderRejects(String provider, String why) {
    Compilation result = listing(TestCompiler.javac(), provider);
    assertThatThrownBy(() -> load(result)).isInstanceOf(ServiceConfigurationError.class);
    assertThatThrownBy(() -> assertThat(result).generatedService(Cloneable.class, provider))
        .hasMessageContaining("but ServiceLoader rejects " + provider + ": " + why);
  }

  @Test
  void aNestedProviderIsExpectedByEitherName() {
    Compilation result = listing(TestCompiler.javac(), "p.A$Good\np.A$Guarded");
    load(result);
    assertThat(result).generatedService(Cloneable.class, "p.A.Good", "p.A$Guarded");
  }

  @Test
  void noProviderIsRun() {
    assertThat(listing(TestCompiler.javac(), "p.A$Loud"))
        .generatedService(Cloneable.class, "p.A.Loud");
  }

  @Test
  void withoutClassFilesAProviderMustBeDeclared() {
    TestCompiler compiler = TestCompiler.javac().withOptions("-proc:only");
    assertThat(listing(compiler, "p.A$Good")).generatedService(Cloneable.class, "p.A.Good");
    Compilation wrong = listing(compiler, "p.A.Good");
    assertThatThrownBy(() -> assertThat(wrong).generatedService(Cloneable.class, "p.A.Good"))
        .hasMessageContaining("by its binary name, p.A$Good");
  }

  private static Compilation listing(TestCompiler compiler, String providers) {
    return compiler
        .withProcessors(
            p().first(t -> t.resource("META-INF/services/java.lang.Cloneable", providers)))
        .compile(PROVIDERS);
  }

  private static void load(Compilation result) {
    ServiceLoader.load(Cloneable.class, result.classLoader()).forEach(provider -> {});
  }
}
