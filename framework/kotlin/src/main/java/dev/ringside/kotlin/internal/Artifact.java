package dev.ringside.kotlin.internal;

import dev.ringside.internal.resources.TestLoader;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A jar that the user brings. It is found by one of its files, so that no class is loaded. */
enum Artifact {
  COMPILER(
      Family.KOTLIN,
      "kotlin-compiler-embeddable",
      "org/jetbrains/kotlin/com/intellij/openapi/Disposable"),
  KAPT(
      Family.KOTLIN,
      "kotlin-annotation-processing-embeddable",
      "org/jetbrains/kotlin/kapt/KaptPluginKt"),
  STDLIB(Family.KOTLIN, "kotlin-stdlib", "kotlin/Unit"),
  KSP(
      Family.KSP,
      "symbol-processing-aa-embeddable",
      "com/google/devtools/ksp/impl/KotlinSymbolProcessing"),
  KSP_API(Family.KSP, "symbol-processing-api", "com/google/devtools/ksp/processing/Resolver"),
  KSP_CONFIG(
      Family.KSP,
      "symbol-processing-common-deps",
      "com/google/devtools/ksp/processing/KSPJvmConfig"),
  COROUTINES(Family.KOTLINX, "kotlinx-coroutines-core-jvm", "kotlinx/coroutines/CoroutineScope"),
  ANNOTATIONS(Family.JETBRAINS, "annotations", "org/jetbrains/annotations/NotNull");

  /** Artifacts that are released together. */
  private enum Family {
    KOTLIN("org.jetbrains.kotlin", "2.2.21", "2.5.0"),
    KSP("com.google.devtools.ksp", "2.3.14", "2.3.16"),
    KOTLINX("org.jetbrains.kotlinx", "1.8.0", "1.8.0"),
    JETBRAINS("org.jetbrains", "13.0", "13.0");

    final String group;
    final String oldest;
    final String tested;

    Family(String group, String oldest, String tested) {
      this.group = group;
      this.oldest = oldest;
      this.tested = tested;
    }
  }

  private static final Pattern VERSION = Pattern.compile("-(\\d+(?:\\.\\d+)+[^/]*)\\.jar$");

  private final Family family;
  private final String id;
  private final String file;

  Artifact(Family family, String id, String className) {
    this.family = family;
    this.id = id;
    this.file = className + ".class";
  }

  /** Each must be there, new enough, and of one version with the others of its family. */
  static void require(String engine, Artifact... needed) {
    Map<Family, String> versions = new EnumMap<>(Family.class);
    List<String> faults = new ArrayList<>();
    for (Artifact artifact : needed) {
      Family family = artifact.family;
      Optional<String> found = artifact.version();
      found
          .filter(it -> !isOlder(it, family.oldest))
          .ifPresent(it -> versions.putIfAbsent(family, it));
      String wanted = versions.getOrDefault(family, family.tested);
      String coordinates = family.group + ":" + artifact.id + ":" + wanted;
      if (artifact.find().isEmpty()) {
        faults.add(coordinates + ", which is missing");
      } else if (found.isPresent() && !found.get().equals(wanted)) {
        faults.add(
            coordinates
                + " in place of "
                + found.get()
                + (isOlder(found.get(), family.oldest)
                    ? ", since the oldest supported version is " + family.oldest
                    : ", since the versions must agree"));
      }
    }
    if (faults.isEmpty()) {
      faults.addAll(faultsOfLibraries(versions.getOrDefault(Family.KOTLIN, Family.KOTLIN.tested)));
    }
    if (!faults.isEmpty()) {
      throw new IllegalStateException(
          engine + " needs these dependencies:\n  " + String.join("\n  ", faults));
    }
  }

  /** These come with the compiler, unless a build excludes them or prefers a processor's. */
  private static List<String> faultsOfLibraries(String kotlin) {
    List<String> faults = new ArrayList<>();
    String stdlib = STDLIB.family.group + ":" + STDLIB.id + ":" + kotlin;
    int[] numbers = numbersOf(kotlin);
    STDLIB
        .version()
        .filter(found -> isOlder(found, numbers[0] + "." + numbers[1]))
        .ifPresent(found ->
            faults.add(stdlib + " in place of " + found + ", since the compiler runs on it"));
    for (Artifact library : List.of(STDLIB, COROUTINES, ANNOTATIONS)) {
      if (library.find().isEmpty()) {
        faults.add((library == STDLIB ? stdlib : library.asTested()) + ", which is missing");
      }
    }
    return faults;
  }

  String asTested() {
    return family.group + ":" + id + ":" + family.tested;
  }

  Path jar() {
    return find()
        .orElseThrow(() -> new IllegalStateException(family.group + ":" + id + " is missing."));
  }

  Optional<Path> find() {
    URL url = TestLoader.get().getResource(file);
    try {
      return url != null && url.openConnection() instanceof JarURLConnection inJar
          ? Optional.of(Path.of(inJar.getJarFileURL().toURI()))
          : Optional.empty();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot locate " + url, e);
    }
  }

  /** KSP's jars tell their version only by their names. */
  private Optional<String> version() {
    return find()
        .map(jar -> VERSION.matcher(jar.getFileName().toString()))
        .filter(Matcher::find)
        .map(name -> name.group(1));
  }

  private static boolean isOlder(String version, String than) {
    return Arrays.compare(numbersOf(version), numbersOf(than)) < 0;
  }

  private static int[] numbersOf(String version) {
    return Stream.of(version.split("-", 2)[0].split("\\D+")).mapToInt(Integer::parseInt).toArray();
  }
}
