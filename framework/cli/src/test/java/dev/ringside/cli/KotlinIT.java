package dev.ringside.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar on Dagger, under kapt and KSP. It needs the oracles profile's jars. */
final class KotlinIT {
  @TempDir Path folder;

  @BeforeEach
  void writeTheSources() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("my sources")).resolve("Heater.kt"),
        "package demo\nclass Heater @javax.inject.Inject constructor()\n");
  }

  @Test
  void auditsUnderKapt() throws Exception {
    Run run =
        onDagger(
            "audit",
            "--compiler",
            "kapt",
            "-Kapt-correct-error-types=true",
            "--waive",
            "LOCALE,PLATFORM",
            "--html",
            "report.html");
    assertThat(run.endedWith(0).out())
        .contains("Passed: RERUN", "Not run: REBUILD: no build tool is modelled with kapt");
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("Stubs that kapt made", "demo/Heater_Factory.java");
  }

  @Test
  void tracesAChosenProviderUnderKsp() throws Exception {
    Run run =
        onDagger(
            "trace",
            "--compiler",
            "ksp",
            "--format",
            "json",
            "-processor",
            "dagger.internal.codegen.KspComponentProcessor$Provider");
    JsonObject compilation = run.endedWith(0).json().getAsJsonObject("compilation");
    assertThat(compilation.get("compiler").getAsString()).isEqualTo("ksp");
    assertThat(compilation.getAsJsonArray("leftDeferred")).isEmpty();
    assertThat(compilation.get("generatedFiles").toString()).contains("demo/Heater_Factory.java");
  }

  private Run onDagger(String... arguments) throws Exception {
    List<String> all = new ArrayList<>(List.of(arguments));
    all.addAll(
        List.of(
            "--kotlin-path",
            jars("jetbrains|devtools"),
            "--processor-path",
            jars(
                "dagger|processing-api|guava|inject|poet|google-java-format|kotlin-(metadata|stdlib|reflect)|checker|jspecify"),
            "-cp",
            jars("dagger.dagger.|inject"),
            "my sources"));
    return Run.ofTheJar(folder, all);
  }

  private static String jars(String pattern) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(Pattern.compile(pattern).asPredicate())
        .collect(joining(File.pathSeparator));
  }
}
