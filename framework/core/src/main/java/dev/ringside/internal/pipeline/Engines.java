package dev.ringside.internal.pipeline;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.engine.ecj.EcjEngine;
import dev.ringside.internal.engine.javac.JavacEngine;
import java.util.List;
import java.util.regex.Pattern;

/** All engines. */
public final class Engines {
  // Constants, so that reading them loads no compiler.
  public static final String JAVAC = JavacEngine.NAME;
  public static final String ECJ = EcjEngine.NAME;

  private static final List<String> NAMES = List.of(JAVAC, ECJ);

  private Engines() {}

  /** A regular expression for the name of any engine, without a capturing group. */
  public static String anyName() {
    return NAMES.stream().map(Pattern::quote).collect(joining("|", "(?:", ")"));
  }
}
