package dev.ringside.internal.engine.ecj;

import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import dev.ringside.internal.engine.tools.Options;
import dev.ringside.internal.engine.tools.ToolEngine;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.result.Phase;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;

/** The Eclipse compiler, on disk and with its own file manager. */
public final class EcjEngine implements ToolEngine {
  public static final String NAME = "ecj";

  private static final long serialVersionUID = 1L;
  private static final String CLASS_NAME = "org.eclipse.jdt.internal.compiler.tool.EclipseCompiler";
  private static final int OLDEST_RELEASE = 8;

  /**
   * ECJ prints every message as well, and a total unless it is stopped. Only -verbose lines, in
   * brackets, can come between them.
   */
  private static final Pattern PROBLEM_LISTING =
      Pattern.compile(
          "(?ms)^(-{10}$|\\d+\\. (ERROR|WARNING|INFO))(.*^\\d+ problems? \\([^\\n]*\\)\\R?|.*)");

  private static final Pattern TURNS_SOME_ON =
      Pattern.compile("-(warn|info):(?!none$).*|-deprecation|-properties");

  /** The last one that was found, since a search reads the whole class path. */
  private static volatile @Nullable Found found;

  private record Found(ClassLoader testLoader, ServiceLoader.Provider<JavaCompiler> provider) {}

  /** Throws an {@link IllegalStateException} if ECJ is not on the class path. */
  public EcjEngine() {
    Object unused = provider();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean supportsRelease(int release) {
    return release >= OLDEST_RELEASE && release <= Runtime.version().feature();
  }

  @Override
  public Diagnostic.Kind markKind(Options options) {
    return Diagnostic.Kind.NOTE;
  }

  @Override
  public Task prepare(Job job, Resources resources) throws IOException {
    // An instance keeps state from its tasks, so each compilation gets a new one.
    JavaCompiler compiler = provider().get();
    StandardJavaFileManager files = resources.register(new EcjFiles(compiler, job)).open();
    if (silencesAllButErrors(job.options())) {
      job.recorder().showOnly(Diagnostic.Kind.ERROR::equals);
    }
    JavaCompiler.CompilationTask task =
        compiler.getTask(
            untilALimit(job),
            files,
            diagnostic -> job.recorder().diagnosticListener().report(new EcjDiagnostic(diagnostic)),
            arguments(job),
            job.classesToProcess().isEmpty() ? null : job.classesToProcess(),
            files.getJavaFileObjectsFromFiles(
                job.inputFiles().stream().map(Path::toFile).toList()));
    return new Task(task, EcjEngine::phases, List::of);
  }

  @Override
  public boolean canTraceClasses() {
    return false;
  }

  @Override
  public boolean canCompileInMemory() {
    return false;
  }

  @Override
  public boolean explainAFailure(List<RecordedMessage> messages, Options options) {
    boolean warningsAreFatal = options.hasAny("-Werror", "-failOnWarning");
    return messages.stream().noneMatch(EcjEngine::reportsOwnCrash)
        && messages.stream()
            .anyMatch(one -> one.isError() || (warningsAreFatal && one.isWarning()));
  }

  @Override
  public boolean swallowedAnInterrupt(List<RecordedMessage> messages) {
    return messages.stream()
        .anyMatch(one ->
            reportsOwnCrash(one) && one.text().endsWith(InterruptedException.class.getName()));
  }

  @Override
  public String withoutMessages(String printed) {
    Matcher listing = PROBLEM_LISTING.matcher(printed);
    return listing.replaceFirst(found ->
        Matcher.quoteReplacement(
            found
                .group()
                .lines()
                .filter(line -> line.startsWith("[") && line.endsWith("]"))
                .map(line -> line + "\n")
                .collect(joining())));
  }

  private static ServiceLoader.Provider<JavaCompiler> provider() {
    ClassLoader loader = TestLoader.get();
    Found known = found;
    if (known == null || !known.testLoader().equals(loader)) {
      known =
          ServiceLoader.load(JavaCompiler.class, loader).stream()
              .filter(candidate -> candidate.type().getName().equals(CLASS_NAME))
              .findFirst()
              .map(provider -> new Found(loader, provider))
              .orElseThrow(() ->
                  new IllegalStateException(
                      "ECJ is not on the class path. Add org.eclipse.jdt:ecj:3.46.100 or later"
                          + " as a test dependency."));
      found = known;
    }
    return known.provider();
  }

  private static boolean reportsOwnCrash(RecordedMessage message) {
    return "exception".equals(message.code());
  }

  /** Such options would drop the marks too, so the recorder does their work. */
  private static boolean silencesAllButErrors(Options options) {
    return options.hasAny("-nowarn", "-warn:none")
        && options.words().stream().noneMatch(TURNS_SOME_ON.asMatchPredicate());
  }

  /** ECJ prints all messages before it hands any over, and a flood would fill the heap again. */
  private static Writer untilALimit(Job job) {
    return new Writer() {
      @Override
      public void write(char[] text, int offset, int length) throws IOException {
        if (!job.recorder().passedALimit()) {
          job.output().write(text, offset, length);
        }
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }

  private static List<String> arguments(Job job) {
    Options options = job.options();
    List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8"));
    if (options.release().isEmpty() && !options.hasAny("-source", "-target")) {
      // ECJ would take the newest release that it knows, whose classes this JVM cannot load.
      arguments.add("-" + options.sourceRelease());
    }
    for (String word : options.asArguments()) {
      arguments.add(word.equals("-Werror") ? "-failOnWarning" : word);
    }
    if (silencesAllButErrors(options)) {
      arguments.removeAll(List.of("-nowarn", "-warn:none", "-failOnWarning"));
    }
    if (!job.fixture().moduleFolders().isEmpty()) {
      arguments.addAll(List.of("--module-source-path", job.workspace().inputs().toString()));
      arguments.addAll(List.of("-d", job.workspace().classOutput().toString()));
    }
    return arguments;
  }

  private static Map<String, Duration> phases(List<RecordedCall> calls) {
    long nanos = calls.stream().mapToLong(RecordedCall::nanos).sum();
    return calls.isEmpty() ? Map.of() : Map.of(Phase.PROCESS.name(), Duration.ofNanos(nanos));
  }
}
