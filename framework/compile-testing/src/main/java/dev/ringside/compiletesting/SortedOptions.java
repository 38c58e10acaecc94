package dev.ringside.compiletesting;

import dev.ringside.internal.engine.OptionWords;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sorts a suite's options by who takes them, since the kernel sets paths and processors itself. */
final class SortedOptions {

  private final List<String> forTheKernel = new ArrayList<>();
  private final List<String> forJavacAlone = new ArrayList<>();
  private List<String> sourcePath = List.of();
  private Optional<? extends List<File>> classPath;

  SortedOptions(Compiler compiler) {
    classPath = compiler.classPath();
    compiler
        .annotationProcessorPath()
        .ifPresent(path -> forJavacAlone.addAll(List.of("-processorpath", SearchPaths.join(path))));
    for (Iterator<String> rest = compiler.options().iterator(); rest.hasNext(); ) {
      String option = rest.next();
      String name = OptionWords.nameOf(option);
      switch (name) {
        case "-cp", "-classpath", "--class-path" ->
            classPath = Optional.of(SearchPaths.split(OptionWords.valueOf(option, rest)));
        case "-processorpath",
            "--processor-path",
            "--processor-module-path",
            "-p",
            "--module-path",
            "--module-source-path" ->
            forJavacAlone.addAll(List.of(name, OptionWords.valueOf(option, rest)));
        case "-sourcepath", "--source-path" ->
            sourcePath = List.of(name, OptionWords.valueOf(option, rest));
        // The processors are the instances given, and all output is kept in memory as UTF-8.
        case "-processor", "-d", "-s", "-encoding" -> OptionWords.valueOf(option, rest);
        default -> forTheKernel.add(option);
      }
    }
  }

  List<String> forTheKernel() {
    return forTheKernel;
  }

  List<String> forJavacAlone() {
    return Stream.concat(forJavacAlone.stream(), sourcePath.stream()).toList();
  }

  List<String> forJavacAloneWithoutSourcePath() {
    return List.copyOf(forJavacAlone);
  }

  /** Empty if it is the test's. */
  Optional<List<Path>> classPath() {
    return classPath.map(SearchPaths::usable);
  }
}
