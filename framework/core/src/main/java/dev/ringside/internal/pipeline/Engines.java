package dev.ringside.internal.pipeline;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.engine.ecj.EcjEngine;
import dev.ringside.internal.engine.javac.JavacEngine;
import dev.ringside.internal.resources.TestLoader;
import java.util.List;
import java.util.ServiceLoader;
import java.util.regex.Pattern;

/** All engines. */
public final class Engines {
  // Constants, so that reading them loads no compiler.
  public static final String JAVAC = JavacEngine.NAME;
  public static final String ECJ = EcjEngine.NAME;

  // These two are in ringside-kotlin.
  public static final String KAPT = "kapt";
  public static final String KSP = "ksp";

  /** The option in which kapt names the folder for generated Kotlin. */
  public static final String KOTLIN_GENERATED = "kapt.kotlin.generated";

  private static final List<String> NAMES = List.of(JAVAC, ECJ, KAPT, KSP);

  private Engines() {}

  /** One of the engines that ringside-kotlin registers, for modules that do not depend on it. */
  public static Engine ofKotlin(String name) {
    return ServiceLoader.load(Engine.class, TestLoader.get()).stream()
        .map(ServiceLoader.Provider::get)
        .filter(engine -> engine.name().equals(name))
        .findFirst()
        .orElseThrow(() ->
            new IllegalStateException(
                name + " needs dev.ringside:ringside-kotlin on the class path."));
  }

  public static List<String> names() {
    return NAMES;
  }

  /** A regular expression for the name of any engine, without a capturing group. */
  public static String anyName() {
    return NAMES.stream().map(Pattern::quote).collect(joining("|", "(?:", ")"));
  }
}
