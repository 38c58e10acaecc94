package dev.ringside.buildtools;

import dev.ringside.build.BuildTool;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A real build tool, which takes each sequence as a module of one build. */
abstract class RealTool {
  /** These JVMs end before the second JIT compiler would repay its work. */
  static final String LIGHT_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  final BuildTool model;
  final Path root;
  private final String sourceOutput;
  private final String classOutput;

  /** What a tool's log says of one module. */
  record Report(boolean succeeded, boolean wasFull, String log) {}

  /** One step of a sequence, and a clean build of the same files. */
  record Step(Outcome rebuilt, Outcome clean) {
    boolean matchesACleanBuild() {
      return rebuilt.succeeded() && clean.succeeded() && rebuilt.output().equals(clean.output());
    }
  }

  /** The outputs are paths within a module. */
  RealTool(BuildTool model, Path root, String sourceOutput, String classOutput) throws IOException {
    this.model = model;
    this.root = Files.createDirectories(root);
    this.sourceOutput = sourceOutput;
    this.classOutput = classOutput;
  }

  abstract void configure(String module, Setup setup) throws IOException;

  /** Builds these modules in one run, and gives the log. */
  abstract String build(List<String> modules) throws IOException, InterruptedException;

  abstract Report reportOn(String module, String log);

  /** Runs the tool once for each step. Each new state of a project also gets a new module. */
  final Map<Sequence, List<Step>> play(List<Sequence> sequences)
      throws IOException, InterruptedException {
    Map<Sequence, List<Step>> played = new LinkedHashMap<>();
    Map<String, Outcome> firstOutcomes = new HashMap<>();
    int builds = sequences.stream().mapToInt(one -> one.states().size()).max().orElseThrow();
    for (int i = 0; i < builds; i++) {
      int step = i;
      List<Sequence> running =
          sequences.stream().filter(one -> step < one.states().size()).toList();
      List<String> modules = new ArrayList<>();
      for (Sequence sequence : running) {
        String clean = cleanModuleOf(sequence, step);
        if (!firstOutcomes.containsKey(clean)) {
          configure(clean, sequence.setup());
          change(clean, sequence.states().get(step), List.of());
          modules.add(clean);
        }
        if (step > 0) {
          change(sequence.name(), sequence.written(step), sequence.deleted(step));
          modules.add(sequence.name());
        }
      }
      Map<String, Outcome> outcomes = outcomesOf(modules);
      outcomes.forEach(firstOutcomes::putIfAbsent);
      for (Sequence sequence : running) {
        played
            .computeIfAbsent(sequence, key -> new ArrayList<>())
            .add(
                new Step(
                    outcomes.get(sequence.name()),
                    firstOutcomes.get(cleanModuleOf(sequence, step))));
      }
    }
    return played;
  }

  /** The module whose first build has this step's files. */
  private static String cleanModuleOf(Sequence sequence, int step) {
    int first = sequence.states().indexOf(sequence.states().get(step));
    return sequence.name() + (first == 0 ? "" : "-clean" + first);
  }

  private void change(String module, List<Source> written, List<Source> deleted)
      throws IOException {
    for (Source file : written) {
      Disk.write(folderOf(module, file), file);
    }
    for (Source file : deleted) {
      Files.delete(folderOf(module, file).resolve(file.path()));
    }
  }

  private Path folderOf(String module, Source file) {
    return root.resolve(module).resolve(file.isJava() ? "src/main/java" : "src/main/resources");
  }

  private Map<String, Outcome> outcomesOf(List<String> modules)
      throws IOException, InterruptedException {
    Map<Path, FileTime> before = new HashMap<>();
    for (String module : modules) {
      for (Path file : Disk.filesBelow(root.resolve(module).resolve(classOutput))) {
        before.put(file, Files.getLastModifiedTime(file));
      }
    }
    String log = build(modules);
    Map<String, Outcome> outcomes = new HashMap<>();
    for (String module : modules) {
      Report report = reportOn(module, log);
      Path folder = root.resolve(module).resolve(classOutput);
      List<Source> classes = Disk.read(folder);
      Set<String> compiled = new TreeSet<>();
      for (Source file : classes) {
        Path path = folder.resolve(file.path());
        if (file.path().endsWith(".class")
            && !Files.getLastModifiedTime(path).equals(before.get(path))) {
          compiled.add(file.path());
        }
      }
      List<Source> sources = Disk.read(root.resolve(module).resolve(sourceOutput));
      outcomes.put(
          module,
          new Outcome(
              report.succeeded(),
              report.wasFull(),
              compiled,
              Outcome.outputOf(sources, classes),
              report.log()));
    }
    return outcomes;
  }
}
