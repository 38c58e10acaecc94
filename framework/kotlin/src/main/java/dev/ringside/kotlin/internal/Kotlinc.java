package dev.ringside.kotlin.internal;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.RecordedMessage;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.common.arguments.K2JVMCompilerArguments;
import org.jetbrains.kotlin.cli.common.messages.CompilerMessageSeverity;
import org.jetbrains.kotlin.cli.common.messages.CompilerMessageSourceLocation;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.jetbrains.kotlin.config.JvmTarget;
import org.jetbrains.kotlin.config.Services;
import org.jspecify.annotations.Nullable;

/** One run of Kotlin's compiler. */
final class Kotlinc implements MessageCollector {
  static final String MODULE_NAME = "main";

  private static final Pattern WITH_CODE = Pattern.compile("(?s)\\[([A-Z_0-9]+)] (.*)");

  /** The halt is null unless the compiler crashed. */
  record Result(List<RecordedMessage> messages, @Nullable Halt halt) {
    boolean succeeded() {
      return halt == null && messages.stream().noneMatch(RecordedMessage::isError);
    }
  }

  private final Project project;
  private final List<RecordedMessage> messages = new ArrayList<>();
  private final StringBuilder exceptions = new StringBuilder();

  private Kotlinc(Project project) {
    this.project = project;
  }

  static Result run(
      Project project, List<Path> sources, List<Path> classPath, Path output, List<String> more) {
    List<String> words = new ArrayList<>(more);
    Collections.addAll(words, "-no-stdlib", "-no-reflect", "-Xdisable-default-scripting-plugin");
    Collections.addAll(words, "-Xallow-no-source-files", "-Xrender-internal-diagnostic-names");
    K2JVMCompilerArguments arguments = parse(project, words);
    arguments.setDestination(output.toString());
    arguments.setClasspath(
        classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    arguments.setFreeArgs(sources.stream().map(Path::toString).sorted().toList());
    if (KotlinEngine.hasItsOwnJvm()) {
      WarmEnvironment.keepFor(classPath, arguments);
    }
    Kotlinc run = new Kotlinc(project);
    ExitCode exit = new K2JVMCompiler().exec(run, Services.EMPTY, arguments);
    boolean crashed = exit != ExitCode.OK && (!run.hasErrors() || !run.exceptions.isEmpty());
    return new Result(
        run.messages,
        crashed
            ? new Halt.EngineCrash(("kotlinc itself crashed.\n" + run.exceptions).strip(), null)
            : null);
  }

  /** The user's arguments after the given ones, with a module's name and a target. */
  static K2JVMCompilerArguments parse(Project project, List<String> words) {
    List<String> all = new ArrayList<>(words);
    all.addAll(project.options.kotlinc());
    if (all.stream().noneMatch(word -> word.startsWith("-Xassertions"))) {
      // By default Kotlin's assert asks the loader of its library, and so depends on -ea.
      all.add("-Xassertions=always-enable");
    }
    K2JVMCompiler compiler = new K2JVMCompiler();
    K2JVMCompilerArguments arguments = compiler.createArguments();
    String rejected = "kotlinc rejected the options " + project.options.kotlinc() + ": ";
    try {
      compiler.parseArguments(all.toArray(String[]::new), arguments);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(rejected + e.getMessage(), e);
    }
    if (!arguments.getFreeArgs().isEmpty()) {
      throw new IllegalArgumentException(
          rejected + arguments.getFreeArgs() + " belongs to no option.");
    }
    arguments.setModuleName(Objects.requireNonNullElse(arguments.getModuleName(), MODULE_NAME));
    int release = project.options.javac().sourceRelease();
    arguments.setJvmTarget(targetFor(release));
    if (project.options.javac().release().isPresent()) {
      arguments.setJdkRelease(arguments.getJvmTarget());
    }
    return arguments;
  }

  /** A JDK may be newer than any target that this Kotlin knows. */
  private static String targetFor(int release) {
    for (int target = release; target > 8; target--) {
      if (JvmTarget.fromString(Integer.toString(target)) != null) {
        return Integer.toString(target);
      }
    }
    return "1.8";
  }

  @Override
  public void report(
      CompilerMessageSeverity severity, String text, @Nullable CompilerMessageSourceLocation at) {
    if (severity == CompilerMessageSeverity.EXCEPTION) {
      exceptions.append(project.places.withoutFolders(text)).append('\n');
    } else if (severity.isError() || severity.isWarning()) {
      Matcher coded = WITH_CODE.matcher(text);
      boolean hasCode = coded.matches();
      messages.add(
          new RecordedMessage(
              severity.isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING,
              project.places.withoutFolders(hasCode ? coded.group(2) : text),
              hasCode ? coded.group(1) : null,
              at == null
                  ? null
                  : project.places.at(
                      at.getPath(),
                      at.getLine(),
                      at.getColumn(),
                      at.getLineEnd(),
                      at.getColumnEnd()),
              null,
              0));
    }
  }

  @Override
  public boolean hasErrors() {
    return !exceptions.isEmpty() || messages.stream().anyMatch(RecordedMessage::isError);
  }

  @Override
  public void clear() {
    messages.clear();
  }
}
