package dev.ringside.kotlin.internal;

import dev.ringside.internal.engine.javac.JavacEngine;
import dev.ringside.internal.engine.tools.Options;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The user's options, sorted by whom they are for.
 *
 * @param javac without the processors' options
 * @param forProcessors a key without a value has an empty one
 */
public record KotlinOptions(
    Options javac,
    List<String> kotlinc,
    Map<String, String> forProcessors,
    boolean correctsErrorTypes,
    boolean onlyProcesses) {
  public static final String CORRECT_ERROR_TYPES = "-Kapt-correct-error-types=true";
  public static final String PROCESS_ONLY = "-proc:only";

  private static final String FOR_KOTLINC = "-Kotlinc=";
  private static final Pattern SET_BY_RINGSIDE =
      Pattern.compile("(-d|-cp|-classpath|-jvm-target|-Xjdk-release|-jdk-home)(=.*)?");

  static KotlinOptions of(List<String> given) {
    List<String> javac = new ArrayList<>();
    List<String> kotlinc = new ArrayList<>();
    Map<String, String> forProcessors = new LinkedHashMap<>();
    for (String option : given) {
      if (option.startsWith(FOR_KOTLINC)) {
        kotlinc.add(forKotlinc(option.substring(FOR_KOTLINC.length())));
      } else if (option.startsWith("-A")) {
        String[] parts = option.substring(2).split("=", 2);
        if (parts[0].isEmpty() || parts[0].equals(Engines.KOTLIN_GENERATED)) {
          throw new IllegalArgumentException(
              parts[0].isEmpty()
                  ? option + " has no key. Give a processor's option as -Akey=value."
                  : "Ringside sets " + parts[0] + " itself. Read the output from the result.");
        }
        forProcessors.put(parts[0], parts.length == 1 ? "" : parts[1]);
      } else if (!option.equals(CORRECT_ERROR_TYPES) && !option.equals(PROCESS_ONLY)) {
        javac.add(forJavac(option));
      }
    }
    return new KotlinOptions(
        Options.of(javac),
        kotlinc,
        forProcessors,
        given.contains(CORRECT_ERROR_TYPES),
        given.contains(PROCESS_ONLY));
  }

  /** kapt ignores what it does not know, and javac runs only if there is Java to compile. */
  void requireThatJavacAccepts() {
    if (!javac.asArguments().isEmpty()) {
      Request probe =
          Request.DEFAULT
              .with(Request.OPTIONS, javac.asArguments())
              .with(Request.FILES, List.of(Source.at("Empty.java", "")));
      Recording unused = new JavacEngine().run(probe);
    }
  }

  private static String forKotlinc(String argument) {
    if (SET_BY_RINGSIDE.matcher(argument).matches()) {
      throw new IllegalArgumentException(
          "Ringside sets kotlinc's " + argument + " itself. Use withClassPath or withRelease.");
    }
    return argument;
  }

  private static String forJavac(String option) {
    if (option.startsWith("-K") || option.equals("-proc:none")) {
      throw new IllegalArgumentException(
          "Kotlin's compilers do not take "
              + option
              + ". Besides javac's options they take "
              + CORRECT_ERROR_TYPES
              + ", "
              + PROCESS_ONLY
              + ", and "
              + FOR_KOTLINC
              + " before an argument for kotlinc.");
    }
    return option;
  }
}
