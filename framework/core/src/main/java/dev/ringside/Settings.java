package dev.ringside;

import static java.util.stream.Collectors.toMap;

import dev.ringside.internal.request.Limits;
import dev.ringside.internal.request.Recipe;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;

/** What a {@link TestCompiler} was told. Only a fresh copy is changed, before it is shared. */
final class Settings {
  final Backend backend;
  final List<Supplier<? extends Processor>> processors = new ArrayList<>();
  final List<UnaryOperator<List<Processor>>> arrangements = new ArrayList<>();
  final List<Path> processorPath = new ArrayList<>();
  final List<Path> classPath = new ArrayList<>();
  final List<Path> modulePath = new ArrayList<>();
  final List<Compilation> libraries = new ArrayList<>();
  final List<Consumer<? super Compilation>> listeners = new ArrayList<>();
  Options options = Options.NONE;
  Limits limits = Limits.DEFAULT;
  boolean inheritsClassPath = true;
  boolean onDisk;
  boolean wrapsEnvironment;

  Settings(Backend backend) {
    this.backend = backend;
  }

  Settings(Settings original) {
    this(original.backend);
    processors.addAll(original.processors);
    arrangements.addAll(original.arrangements);
    processorPath.addAll(original.processorPath);
    classPath.addAll(original.classPath);
    modulePath.addAll(original.modulePath);
    libraries.addAll(original.libraries);
    listeners.addAll(original.listeners);
    options = original.options;
    limits = original.limits;
    inheritsClassPath = original.inheritsClassPath;
    onDisk = original.onDisk;
    wrapsEnvironment = original.wrapsEnvironment;
  }

  Recipe toRecipe() {
    List<Map<String, byte[]>> files = new ArrayList<>();
    for (Compilation library : libraries) {
      for (List<Source> root : ClassOutput.of(library)) {
        files.add(root.stream().collect(toMap(Source::path, Source::bytes)));
      }
    }
    return new Recipe(
        backend.name(),
        options.asArguments(),
        names(processorPath),
        inheritsClassPath,
        names(classPath),
        names(modulePath),
        files,
        onDisk,
        wrapsEnvironment,
        limits.rounds(),
        limits.outputBytes());
  }

  private static List<String> names(List<Path> paths) {
    return paths.stream().map(Path::toString).toList();
  }
}
