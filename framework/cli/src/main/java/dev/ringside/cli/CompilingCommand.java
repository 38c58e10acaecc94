package dev.ringside.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.ringside.CrashException;
import dev.ringside.LimitExceededException;
import dev.ringside.TestCompiler;
import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.text.Phrases;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What both commands share: javac's arguments on the way in, and three forms on the way out. */
@Command(abbreviateSynopsis = true, sortOptions = false)
abstract class CompilingCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(
      paramLabel = "SOURCES",
      description =
          "Folders and files of sources, javac's options, and @files that hold arguments.")
  List<String> rest = new ArrayList<>();

  @Option(
      names = {"-processorpath", "--processor-path"},
      paramLabel = "PATH",
      description = "The processors and all that they need. By default the class path.")
  List<String> processorPath = new ArrayList<>();

  @Option(
      names = {"-cp", "-classpath", "--class-path"},
      paramLabel = "PATH",
      description = "What the sources are compiled against.")
  List<String> classPath = new ArrayList<>();

  @Option(
      names = "--module-path",
      paramLabel = "PATH",
      description = "The modules that the sources require.")
  List<String> modulePath = new ArrayList<>();

  @Option(
      names = "-processor",
      paramLabel = "CLASS",
      split = ",",
      description = "The processors to run, in place of all that are registered.")
  List<String> processors = new ArrayList<>();

  @Option(
      names = "--compiler",
      paramLabel = "javac|kapt|ksp",
      description = "By default javac. The other two compile Kotlin too.")
  CompilerChoice chosen = CompilerChoice.JAVAC;

  @Option(
      names = "--kotlin-path",
      paramLabel = "PATH",
      description = "The jars of Kotlin's compiler and of kapt or KSP, and all that they need.")
  List<String> kotlinPath = new ArrayList<>();

  @Option(names = "--format", paramLabel = "text|json", description = "The form of the output.")
  Format format = Format.TEXT;

  @Option(names = "--html", paramLabel = "FILE", description = "Also writes the HTML report.")
  @Nullable Path html;

  @Option(names = "--quiet", description = "Shows no progress.")
  boolean quiet;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  @Spec @Nullable CommandSpec spec;

  /** Refuses what is wrong with the command's own options, before any work is done. */
  abstract void check(Inputs inputs);

  abstract Result run(
      TestCompiler compiler, Inputs inputs, List<Source> sources, Progress progress);

  @Override
  public final Integer call() throws IOException {
    if (chosen == CompilerChoice.JAVAC) {
      if (!kotlinPath.isEmpty()) {
        throw new IllegalArgumentException(
            "--kotlin-path needs --compiler kapt or --compiler ksp.");
      }
      return execute();
    }
    // Engines find their jars, and workers their class path, through the thread's loader.
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(ResultLoader.urls(SearchPath.entriesOf(kotlinPath)), own)) {
      thread.setContextClassLoader(loader);
      return execute();
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  private int execute() {
    CommandSpec command = Objects.requireNonNull(spec);
    PrintWriter err = command.commandLine().getErr();
    JavacArguments javac = JavacArguments.of(rest, command.optionsMap().keySet(), chosen);
    Inputs inputs = new Inputs(javac.sources());
    if (html != null) {
      inputs.requireOutside(html, "--html");
      if (Files.isDirectory(html)) {
        throw new IllegalArgumentException("--html takes a file, but " + html + " is a folder.");
      }
    }
    check(inputs);
    TestCompiler compiler = compiler(javac.options());
    List<Source> sources = inputs.read(chosen);
    if (!javac.ignored().isEmpty()) {
      err.println("ringside: Ignoring " + Phrases.list(javac.ignored()) + ".");
    }
    Result result;
    try (Progress progress = new Progress(quiet ? new PrintWriter(Writer.nullWriter()) : err)) {
      progress.begin(
          "Compiling " + Phrases.count(sources.stream().filter(Source::isCode).count(), "source"));
      result = runOrCrash(compiler, inputs, sources, progress);
    }
    result.json().addProperty("status", result.status());
    command
        .commandLine()
        .getOut()
        .println(format == Format.JSON ? printed(result.json()) : result.text());
    if (html != null) {
      result.html().withTitle(command.qualifiedName()).writeTo(html);
    }
    return result.status();
  }

  /** The plain compilation, and why it is not as it should be. */
  final Result problem(int status, String problem, Compilation compilation) {
    JsonObject json = new JsonObject();
    json.addProperty("problem", problem);
    json.add("compilation", Json.of(compilation));
    return new Result(
        status,
        problem + "\n\n" + compilation.transcript(),
        json,
        HtmlReport.of(compilation).withFailure(problem));
  }

  /** Why javac, given these paths, would not even look at some processors. */
  final List<String> notesOnDiscovery(Compilation compilation) {
    List<String> notes = new ArrayList<>();
    if (chosen != CompilerChoice.JAVAC) {
      return notes;
    }
    List<String> overlooked = Registrations.on(SearchPath.entriesOf(classPath));
    compilation.processors().forEach(one -> overlooked.removeIf(one.id().className()::equals));
    if (!overlooked.isEmpty() && !processorPath.isEmpty() && processors.isEmpty()) {
      notes.add(
          "The class path registers "
              + Phrases.list(overlooked)
              + ", but javac does not look there when it has a processor path.");
    }
    if (processorPath.isEmpty() && processors.isEmpty()) {
      notes.add(
          "The processors come from the class path. From JDK 23 on, javac looks there only with"
              + " -proc:full or -proc:only.");
    }
    return notes;
  }

  private Result runOrCrash(
      TestCompiler compiler, Inputs inputs, List<Source> sources, Progress progress) {
    AtomicReference<@Nullable Compilation> plain = new AtomicReference<>();
    try {
      return run(
          compiler.withListener(one -> plain.compareAndSet(null, one)), inputs, sources, progress);
    } catch (CrashException | LimitExceededException | AssertionError thrown) {
      Compilation partial = plain.get();
      Halt halt = partial == null ? null : partial.recording().halt();
      if (partial == null || halt == null) {
        throw thrown;
      }
      return problem(Main.FINDINGS, halt.description() + framesOf(halt), partial);
    }
  }

  /** The processor's part of the stack. */
  private static String framesOf(Halt halt) {
    StringBuilder frames = new StringBuilder();
    if (halt instanceof Halt.Crash crash) {
      for (StackTraceElement frame : crash.thrown().getStackTrace()) {
        if (frame.getClassName().startsWith("dev.ringside.internal.watching.RecordingProcessor")
            || frame.getClassName().startsWith("dev.ringside.kotlin.internal.")) {
          break;
        }
        frames.append("\n    at ").append(frame);
      }
    }
    return frames.toString();
  }

  private TestCompiler compiler(List<String> options) {
    List<Path> toSearch = SearchPath.entriesOf(processorPath.isEmpty() ? classPath : processorPath);
    if (toSearch.isEmpty()) {
      throw new IllegalArgumentException(
          "Name the processors' jars or folders with --processor-path.");
    }
    Registrations.requireClasses(processors, toSearch);
    TestCompiler compiler =
        chosen
            .inAWorker()
            .withClassPath(SearchPath.entriesOf(classPath).toArray(Path[]::new))
            .withModulePath(SearchPath.entriesOf(modulePath).toArray(Path[]::new))
            .withOptions(options.toArray(String[]::new));
    return (processors.isEmpty()
            ? compiler
            : Registrations.choosing(processors, chosen.service(), compiler))
        .withProcessorPath(toSearch.toArray(Path[]::new));
  }

  private static String printed(JsonObject json) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json);
  }
}
