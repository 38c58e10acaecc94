package dev.ringside.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.OtherJvm;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A worker gets what the tests' JVM was started with. */
@Tag("slow")
final class LaunchTest {
  @TempDir Path folder;

  /** Prints what a processor finds in a worker. */
  static final class Program {
    private Program() {}

    public static void main(String[] arguments) {
      System.out.print(Saying.answer(Compilers.JAVAC.inAWorker(), env -> OnlyThere.survey(env)));
    }
  }

  private static final class OnlyThere {
    static Object survey(ProcessingEnvironment env) {
      return List.of(
          System.getProperty("greeting"),
          String.class.getModule().isOpen("java.util", OnlyThere.class.getModule()),
          OnlyThere.class.desiredAssertionStatus(),
          env.getElementUtils().getTypeElement("far.Last"));
    }
  }

  @Test
  void itGetsPropertiesFlagsTheCoverageAgentAndALongClassPath() throws Exception {
    List<String> classPath = new ArrayList<>(List.of(System.getProperty("java.class.path")));
    Path entry = folder;
    for (int i = 0; i < 700; i++) {
      entry = Files.createDirectory(folder.resolve("with blanks #" + "x".repeat(200) + i));
      classPath.add(entry.toString());
    }
    Jars.writeFolder(entry, Jars.compiled(Source.of("package far; public class Last {}")));
    String joined = String.join(File.pathSeparator, classPath);
    assertThat(joined).hasSizeGreaterThan(140_000);
    Files.writeString(folder.resolve("paths"), "-cp \"" + joined.replace("\\", "\\\\") + '"');
    Path temp = Files.createDirectory(folder.resolve("temp"));

    String printed =
        OtherJvm.run(
            folder,
            "java",
            "@paths",
            "-ea",
            "-Dgreeting=a \"b\" #c @d",
            "-Djava.io.tmpdir=" + temp,
            "--add-opens",
            "java.base/java.util=ALL-UNNAMED",
            "-javaagent:" + OtherJvm.jars("org.jacoco.agent") + "=includes=*LaunchTest*",
            Program.class.getName());

    assertThat(printed).isEqualTo("[a \"b\" #c @d, true, true, far.Last]");
    assertThat(folder.resolve("jacoco.exec"))
        .content(ISO_8859_1)
        .contains("$OnlyThere", "$Program");
    assertThat(temp).isEmptyDirectory();
  }

  @Test
  void itWorksWhenTheTestsAreOnTheModulePath() throws Exception {
    Files.writeString(folder.resolve("module-info.java"), "module app { requires dev.ringside; }");
    Files.writeString(
        folder.resolve("Main.java"),
        """
        package app;
        import dev.ringside.TestCompiler;
        import dev.ringside.source.Source;
        import java.nio.file.Path;
        import java.util.Set;
        import javax.annotation.processing.*;
        import javax.lang.model.element.TypeElement;
        @SupportedAnnotationTypes("*")
        public class Main extends AbstractProcessor {
          public boolean process(Set<? extends TypeElement> all, RoundEnvironment round) {
            System.out.print(getClass().getModule().getName() + " ");
            return false;
          }
          public static void main(String[] arguments) {
            System.out.print(
                TestCompiler.javac(Path.of(System.getProperty("java.home")))
                    .withProcessors(Main::new, () -> new Main())
                    .compile(Source.of("class X extends app.Main {}"))
                    .succeeded());
          }
        }
        """);
    String modules = OtherJvm.ringsideWith();
    OtherJvm.run(folder, "javac", "-p", modules, "-d", "out", "module-info.java", "Main.java");
    assertThat(
            OtherJvm.run(
                folder,
                "java",
                "-p",
                modules + File.pathSeparator + "out",
                "--add-modules=org.objectweb.asm",
                "-m",
                "app/app.Main"))
        .isEqualTo("app app app app true");
  }
}
