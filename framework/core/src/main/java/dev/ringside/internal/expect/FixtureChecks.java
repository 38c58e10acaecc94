package dev.ringside.internal.expect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import com.google.common.collect.MapMaker;
import dev.ringside.FixtureCheck;
import dev.ringside.internal.bytecode.ClassFiles;
import dev.ringside.internal.classpath.Instances;
import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.internal.syntax.Tokens;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the {@link FixtureCheck} methods of a compilation. */
public record FixtureChecks(Compilation compilation) {
  private static final String NAME = FixtureCheck.class.getSimpleName();
  private static final String DESCRIPTOR = FixtureCheck.class.descriptorString();
  private static final int MOST_LINES = 5;
  private static final Map<Compilation, Boolean> TRIED = new MapMaker().weakKeys().makeMap();

  /** Also goes by the sources, so that it knows of checks that were never compiled. */
  public boolean exist() {
    return compilation.classFiles().stream().anyMatch(FixtureChecks::namesTheAnnotation)
        || Stream.concat(
                compilation.sources().stream(),
                compilation.generatedFiles().stream().map(GeneratedFile::content))
            .filter(Source::isCode)
            .anyMatch(FixtureChecks::hasOne);
  }

  public boolean wereTried() {
    return TRIED.containsKey(compilation);
  }

  public void runIfAny() {
    if (exist()) {
      run();
    }
  }

  void run() {
    TRIED.put(compilation, true);
    if (!compilation.succeeded()) {
      throw new Unmet(
          "Expected the fixture's checks to run, but the compilation failed"
              + Quotes.firstMessage(compilation, Message::isError),
          compilation);
    }
    List<Method> checks =
        compilation.classFiles().stream()
            .filter(FixtureChecks::namesTheAnnotation)
            .flatMap(this::methodsOf)
            .filter(method -> isACheck(method) && !hasAStaticTwin(method))
            .sorted(Comparator.comparing(FixtureChecks::nameOf))
            .toList();
    if (checks.isEmpty()) {
      throw new Unmet(
          "Expected a check to run, but no compiled method has @"
              + FixtureCheck.class.getName()
              + (compilation.classFiles().isEmpty()
                  ? ". Nothing was compiled, as under -proc:only."
                  : "."),
          compilation);
    }
    List<String> failures = checks.stream().flatMap(check -> failureOf(check).stream()).toList();
    if (!failures.isEmpty()) {
      throw new Unmet(String.join("\n", failures), compilation);
    }
  }

  private static boolean namesTheAnnotation(Source classFile) {
    return new String(classFile.bytes(), ISO_8859_1).contains(DESCRIPTOR);
  }

  /** By name, since a class path of the fixture's may have another copy of the annotation. */
  private static boolean isACheck(Method method) {
    return Stream.of(method.getDeclaredAnnotations())
        .anyMatch(one -> one.annotationType().descriptorString().equals(DESCRIPTOR));
  }

  /** Kotlin compiles a companion's {@code @JvmStatic} function into both classes. */
  private static boolean hasAStaticTwin(Method method) {
    Class<?> type = method.getDeclaringClass();
    Class<?> outer = isKotlin(type) ? type.getDeclaringClass() : null;
    return outer != null
        && !Modifier.isStatic(method.getModifiers())
        && Stream.of(outer.getDeclaredFields())
            .anyMatch(
                field -> field.getType() == type && field.getName().equals(type.getSimpleName()))
        && Stream.of(outer.getDeclaredMethods())
            .anyMatch(twin -> isACheck(twin) && twin.getName().equals(method.getName()));
  }

  private static boolean isKotlin(Class<?> type) {
    return Stream.of(type.getDeclaredAnnotations())
        .anyMatch(one -> one.annotationType().getName().equals("kotlin.Metadata"));
  }

  /** A class of the test's own follows the JVM's flags. */
  private static boolean skipsItsAsserts(Class<?> type) {
    return !type.getNestHost().desiredAssertionStatus()
        && Stream.of(type.getDeclaredFields())
            .anyMatch(field -> field.getName().equals("$assertionsDisabled"));
  }

  private static boolean hasOne(Source source) {
    // A generated source may be in a wrong encoding, which is not this check's to report.
    String text = new String(source.bytes(), UTF_8);
    if (!text.contains(NAME)) {
      return false;
    }
    StringBuilder code = new StringBuilder();
    for (Tokens tokens = Tokens.of(source.path(), text); tokens.nextCode(); ) {
      code.append(tokens.kind() == JavaTokens.Kind.QUOTED ? "" : tokens.token());
    }
    // Kotlin can import it under another name, or put it in brackets.
    return code.indexOf((source.isKotlin() ? "" : "@") + FixtureCheck.class.getName()) >= 0
        || (code.indexOf("@" + NAME) >= 0
            && code.indexOf("import" + FixtureCheck.class.getPackageName() + ".") >= 0);
  }

  private Stream<Method> methodsOf(Source classFile) {
    String path = classFile.path();
    String name = ClassFiles.nameOf(classFile.bytes());
    try {
      return Stream.of(compilation.classLoader().loadClass(name).getDeclaredMethods());
    } catch (ClassNotFoundException | LinkageError e) {
      throw new Unmet(
          "Expected the checks in "
              + path
              + " to run, but it cannot be loaded: "
              + e
              + Instances.remedyFor(e),
          compilation);
    }
  }

  private Optional<String> failureOf(Method check) {
    if (!Modifier.isStatic(check.getModifiers())
        || check.getParameterCount() > 0
        || check.getReturnType() != void.class) {
      return Optional.of(
          "The check "
              + nameOf(check)
              + " cannot run. Make it static and void, without parameters."
              + (isKotlin(check.getDeclaringClass())
                  ? " In Kotlin that is a top-level or @JvmStatic function that returns Unit."
                  : ""));
    }
    if (skipsItsAsserts(check.getDeclaringClass())) {
      return Optional.of(
          "The check "
              + nameOf(check)
              + " is in a class of the tests, whose assert statements are off. Run the tests with -ea.");
    }
    Thread thread = Thread.currentThread();
    ClassLoader ofTheTest = thread.getContextClassLoader();
    thread.setContextClassLoader(compilation.classLoader());
    try {
      check.setAccessible(true);
      check.invoke(null);
      return Optional.empty();
    } catch (ReflectiveOperationException | LinkageError e) {
      Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
      return Optional.of("The check " + nameOf(check) + " failed: " + describe(thrown));
    } finally {
      thread.setContextClassLoader(ofTheTest);
    }
  }

  private String describe(Throwable thrown) {
    return Throwables.getCausalChain(thrown).stream()
        .map(one ->
            one.toString().strip()
                + Instances.remedyFor(one)
                + Stream.of(one.getStackTrace())
                    .flatMap(frame -> quote(frame).stream())
                    .limit(MOST_LINES)
                    .collect(joining()))
        .collect(joining("\nCaused by: "));
  }

  /** The frame's line, if it is in the fixture or in generated code. */
  private Optional<String> quote(StackTraceElement frame) {
    String type = frame.getClassName();
    String path =
        type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/') + frame.getFileName();
    return Stream.concat(
            compilation.sources().stream(),
            compilation.generatedFiles().stream().map(GeneratedFile::content))
        .filter(file -> frame.getLineNumber() > 0 && ("/" + file.path()).endsWith("/" + path))
        .min(Comparator.comparingInt(file -> file.path().length()))
        .flatMap(file ->
            file.text()
                .lines()
                .skip(frame.getLineNumber() - 1L)
                .findFirst()
                .map(line ->
                    "\n  at "
                        + file.path()
                        + ":"
                        + frame.getLineNumber()
                        + Quotes.sourceLine(line)));
  }

  private static String nameOf(Method check) {
    return check.getDeclaringClass().getName() + "." + check.getName();
  }
}
