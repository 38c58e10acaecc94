package dev.ringside.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import dev.ringside.testing.Jars;
import dev.ringside.testing.OtherJvm;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Real Gradle goes wrong exactly where INCREMENTAL says. Runs with {@code -Dgradle=path}. */
@EnabledIfSystemProperty(named = "gradle", matches = ".+")
final class GradleAgreementTest {
  private static final String DECLARATIONS = "META-INF/gradle/incremental.annotation.processors";

  private static final String BUILD =
      """
      plugins { id 'java' }
      def classPath = file('class-path.txt').readLines()
      dependencies {
        implementation files(classPath)
        annotationProcessor files(['services'] + classPath)
      }
      compileJava.options.compilerArgs += file('options.txt').readLines()
      """;

  @TempDir static Path home;
  @TempDir Path project;

  @AfterAll
  static void stopTheDaemon() throws Exception {
    gradle(home, "--stop");
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Faulty.NoOrigin.class,
        Faulty.TwoOrigins.class,
        Faulty.SourceOnly.class,
        Faulty.Nosy.class
      })
  void onTheFaultyAndTheCorrectedProcessor(Class<? extends Processor> type) throws Exception {
    for (String[] options : List.of(new String[0], new String[] {"-Afixed"})) {
      Supplier<Processor> processor = () -> ReflectionSupport.newInstance(type);
      AuditReport report =
          Audit.of(
                  TestCompiler.javac().withOptions(options).withProcessors(processor),
                  AuditTest.FIXTURE)
              .only(Check.INCREMENTAL)
              .run();
      assertThat(gradleGoesWrong(project.resolve("p" + options.length), type, options))
          .isEqualTo(options.length == 0)
          .isEqualTo(!report.findings().isEmpty());
    }
  }

  /** Whether an edit of one file makes Gradle recompile everything, or generate something else. */
  private static boolean gradleGoesWrong(Path folder, Class<?> processor, String[] options)
      throws Exception {
    Jars.writeFolder(
        folder,
        List.of(
            Source.at("settings.gradle", ""),
            // Gradle looks for the declaration beside the service file.
            Source.at("services/" + DECLARATIONS, Source.fromResource(DECLARATIONS).bytes()),
            Source.at("build.gradle", BUILD),
            Source.at("options.txt", String.join("\n", options)),
            Source.at(
                "class-path.txt",
                OtherJvm.jars("test-classes", "assertj").replace(File.pathSeparator, "\n")),
            Source.at(
                "services/META-INF/services/javax.annotation.processing.Processor",
                processor.getName())));
    Path sources = Jars.writeFolder(folder.resolve("src/main/java"), AuditTest.FIXTURE);
    gradle(folder, "compileJava");
    List<Source> clean = Source.fromFolder(folder.resolve("build/generated"));
    Files.writeString(
        sources.resolve("One.java"),
        AuditTest.FIXTURE.get(0).text().replace("{}", "{ int added; }"));
    String log = gradle(folder, "compileJava", "--info");
    assertThat(log).containsAnyOf("Full recompilation is required", "Incremental compilation of");
    return log.contains("Full recompilation is required")
        || !Source.fromFolder(folder.resolve("build/generated")).equals(clean);
  }

  @CanIgnoreReturnValue
  private static String gradle(Path folder, String... arguments) throws Exception {
    Stream<String> common = Stream.of("--offline", "--gradle-user-home", home.toString());
    return OtherJvm.run(
        folder,
        System.getProperty("gradle"),
        Stream.concat(common, Stream.of(arguments)).toArray(String[]::new));
  }
}
