package dev.ringside;

import dev.ringside.internal.classpath.ClassPath;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Compilation;
import dev.ringside.result.Phase;
import dev.ringside.result.Round;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;

/** What differs between the compilers. */
sealed interface Backend permits Javac, Ecj {
  /** All that a compiler needs for one compilation. */
  record Job(
      Fixture fixture,
      Options options,
      Workspace workspace,
      ClassPath classPath,
      List<Path> modulePath,
      ClassLoader pluginLoader,
      Recorder recorder,
      Writer output) {

    List<Path> inputFiles() {
      Path inputs = workspace.inputs();
      return fixture.javaSources().stream().map(source -> inputs.resolve(source.path())).toList();
    }
  }

  /** A task that lacks only its processors, and the means to learn its phases once it has run. */
  record Task(
      JavaCompiler.CompilationTask task, Function<List<Round>, Map<Phase, Duration>> phases) {}

  /** Takes what must be closed after the compilation. */
  interface Resources {
    <C extends Closeable> C register(C resource);
  }

  String name();

  boolean supportsRelease(int release);

  /** A kind of message that reaches the listener under these options, and changes no outcome. */
  Diagnostic.Kind markKind(Options options);

  /**
   * Sets up the files and the task.
   *
   * @throws IllegalArgumentException if the compiler rejects the options
   */
  Task prepare(Job job, Resources resources) throws IOException;

  /** Whether the compiler gave up on an interrupt, and cleared it. */
  boolean swallowedAnInterrupt(Compilation result);

  /** What the compiler printed that its messages do not hold. */
  String withoutMessages(String printed);
}
