package dev.ringside.internal.engine.tools;

import dev.ringside.internal.classpath.ClassPath;
import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedClass;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Fixture;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.workspace.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;

/**
 * An engine that drives a {@code javax.tools} compiler. Its methods are what compilers differ in.
 */
public interface ToolEngine extends Engine {
  /** All that a compiler needs for one compilation. */
  record Job(
      Fixture fixture,
      List<String> classesToProcess,
      Tool tool,
      Options options,
      Workspace workspace,
      ClassPath classPath,
      List<Path> modulePath,
      ClassLoader pluginLoader,
      Recorder recorder,
      Writer output) {

    public List<Path> inputFiles() {
      Path inputs = workspace.inputs();
      return fixture.javaSources().stream().map(source -> inputs.resolve(source.path())).toList();
    }
  }

  /** A task that lacks only its processors, and the means to learn more once it has run. */
  record Task(
      JavaCompiler.CompilationTask task,
      Function<List<RecordedCall>, Map<String, Duration>> phases,
      Supplier<List<RecordedClass>> classes) {}

  /** Takes what must be closed after the compilation. */
  interface Resources {
    <C extends Closeable> C register(C resource);
  }

  @Override
  default void checkOptions(List<String> options) {
    Options unused = Options.of(options);
  }

  @Override
  default Recording run(Request request) {
    return new ToolRun(this, request).run();
  }

  boolean canCompileInMemory();

  /** A kind of message that reaches the listener under these options, and changes no outcome. */
  Diagnostic.Kind markKind(Options options);

  /**
   * Sets up the files and the task.
   *
   * @throws IllegalArgumentException if the compiler rejects the options
   */
  Task prepare(Job job, Resources resources) throws IOException;

  /** Whether these messages are a reason to fail. Without one, the compiler has crashed. */
  boolean explainAFailure(List<RecordedMessage> messages, Options options);

  /** Whether the compiler gave up on an interrupt, and cleared it. */
  boolean swallowedAnInterrupt(List<RecordedMessage> messages);

  /** What the compiler printed that its messages do not hold. */
  String withoutMessages(String printed);
}
