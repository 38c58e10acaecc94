package dev.ringside.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.source.Source;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** javac on disk with nothing of Ringside's in between, as the oracle. */
public final class PlainJavac {
  private PlainJavac() {}

  /** Returns what javac printed. */
  public static String run(
      Path folder, List<Source> sources, List<? extends Processor> processors, String... options)
      throws IOException {
    Path work = Jars.writeFolder(Files.createTempDirectory(folder, "plain"), sources);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter printed = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      List<String> arguments = new ArrayList<>(List.of(options));
      arguments.addAll(List.of("-d", Files.createDirectory(work.resolve("out")).toString()));
      JavaCompiler.CompilationTask task =
          javac.getTask(
              printed,
              files,
              null,
              arguments,
              null,
              files.getJavaFileObjectsFromPaths(
                  sources.stream().map(source -> work.resolve(source.path())).toList()));
      task.setProcessors(processors);
      task.setLocale(Locale.ROOT);
      task.call();
    }
    return printed.toString();
  }
}
