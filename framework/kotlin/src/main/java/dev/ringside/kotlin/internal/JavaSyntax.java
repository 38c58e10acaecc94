package dev.ringside.kotlin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import dev.ringside.internal.engine.tools.Options;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.watching.Wrapping;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;

/** Parses Java sources, and does no more. */
final class JavaSyntax {
  private JavaSyntax() {}

  static List<RecordedMessage> errorsIn(List<Path> sources, Project project) throws IOException {
    if (sources.isEmpty()) {
      return List.of();
    }
    Recorder recorder =
        new Recorder(
            project.workspace, Limits.DEFAULT, Wrapping.of(project.request), Diagnostic.Kind.NOTE);
    JavaCompiler javac = SystemCompiler.get();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(),
                  files,
                  recorder.diagnosticListener(),
                  options(project.options.javac()),
                  null,
                  files.getJavaFileObjectsFromPaths(sources));
      Object unused = task.parse();
    }
    return recorder.messages().stream()
        .filter(RecordedMessage::isError)
        .map(project.places::settled)
        .toList();
  }

  private static List<String> options(Options given) {
    String release = Integer.toString(given.sourceRelease());
    return given.hasAny("--enable-preview")
        ? List.of("-proc:none", "--source", release, "--enable-preview")
        : List.of("-proc:none", "--source", release);
  }
}
