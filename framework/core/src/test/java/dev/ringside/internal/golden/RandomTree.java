package dev.ringside.internal.golden;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/**
 * Golden folders in one folder of two modules' test resources, and the tests that use them. The
 * same seed gives the same tree in every JVM.
 */
final class RandomTree {
  /** What can stand in an update's way. */
  enum Hazard {
    SHARED,
    NESTED,
    NESTED_AND_NOT_RUN,
    LINKED,
    LINKED_FILE,
    OTHER_MODULE,
    NOTE,
    FIXTURES
  }

  /** One test, or one cell of a matrix. */
  record Run(String folder, String fixture, boolean onEcj, List<Source> output) {}

  final String name;
  final Set<Hazard> hazards = EnumSet.noneOf(Hazard.class);
  final List<Run> runs = new ArrayList<>();
  final List<Source> ownFiles = new ArrayList<>();
  final List<Source> otherModulesFiles = new ArrayList<>();
  final List<String> emptyFolders = new ArrayList<>();
  final Map<String, String> links = new TreeMap<>();

  /** The own files that no update may change. */
  final List<Source> untouchable = new ArrayList<>();

  private final Random random;
  private int counter;

  RandomTree(int seed) {
    name = "tree" + seed;
    random = new Random(31L * seed * seed + seed);
    random.nextInt();
    for (int i = 1 + random.nextInt(3); i > 0; i--) {
      addFolder(name + "/test" + i + (random.nextBoolean() ? "/expected" : ""));
    }
    Collections.shuffle(runs, random);
  }

  /** Runs the tests of the first trees, and prints a line for each that fails. */
  public static void main(String[] arguments) {
    for (int seed = 0; seed < Integer.parseInt(arguments[0]); seed++) {
      RandomTree tree = new RandomTree(seed);
      for (Run run : tree.runs) {
        Compilation result =
            (run.onEcj() ? TestCompiler.ecj() : TestCompiler.javac())
                .withProcessors(Stub.generating(1, run.output().toArray(Source[]::new)))
                .compile(Source.of("class " + run.fixture() + " {}"));
        try {
          RingsideAssertions.assertThat(result).matchesGoldenFolder(run.folder());
        } catch (AssertionError | IllegalArgumentException failure) {
          System.out.println("Failed " + tree.name + ": " + failure.getMessage());
        }
      }
    }
  }

  private void addFolder(String folder) {
    List<Source> old = output();
    List<Source> changed = changed(old);
    String fixture = "Fixture" + counter++;
    runs.add(new Run(folder, fixture, false, changed));
    Hazard hazard =
        random.nextInt(3) == 0 ? Hazard.values()[random.nextInt(Hazard.values().length)] : null;
    if (hazard == null) {
      addOrdinaryFolder(folder, fixture, old, changed);
      return;
    }
    hazards.add(hazard);
    switch (hazard) {
      case SHARED -> {
        addUntouchable(in(folder, old));
        runs.add(new Run(folder, fixture + "Sharer", false, old));
      }
      case NESTED, NESTED_AND_NOT_RUN -> {
        List<Source> inner = output();
        ownFiles.addAll(in(folder, old));
        addUntouchable(in(folder + "/inner", inner));
        if (hazard == Hazard.NESTED) {
          runs.add(new Run(folder + "/inner", fixture + "Inner", false, inner));
        }
      }
      case LINKED -> {
        addUntouchable(in(name + "/target" + fixture, old));
        links.put(folder, name + "/target" + fixture);
      }
      case LINKED_FILE -> {
        Source linked = old.get(0);
        ownFiles.addAll(in(folder, old.subList(1, old.size())));
        addUntouchable(in(name + "/target" + fixture, List.of(linked)));
        links.put(folder + "/" + linked, name + "/target" + fixture + "/" + linked);
      }
      case OTHER_MODULE -> otherModulesFiles.addAll(in(folder, old));
      case NOTE -> {
        ownFiles.addAll(in(folder, old));
        String note =
            pick(
                "NOTES.md", "README.md", "p/README.md", "TODO", "why.txt", "p/a.png", "A.java.bak");
        addUntouchable(in(folder, List.of(Source.at(note, "Why " + fixture + " is here"))));
      }
      case FIXTURES -> {
        ownFiles.addAll(in(folder, old));
        Source stray =
            random.nextBoolean()
                ? resource("junit-platform.properties")
                : Source.at("fixtures/Point.java", "package demo; class Point {}");
        addUntouchable(in(folder, List.of(stray)));
      }
    }
  }

  private void addOrdinaryFolder(
      String folder, String fixture, List<Source> old, List<Source> changed) {
    if (random.nextInt(5) > 0) {
      ownFiles.addAll(in(folder, old));
      addUntouchable(in(folder, List.of(resource(pick("Thumbs.db", "@notes/why.md", "p/a~")))));
    }
    switch (random.nextInt(6)) {
      case 0 -> runs.add(new Run(folder, fixture, true, changed));
      case 1 -> {
        emptyFolders.add(folder + "/@ecj");
        runs.add(new Run(folder, fixture, true, random.nextBoolean() ? old : changed(old)));
      }
      case 2 -> runs.add(new Run(folder, fixture + "Twin", false, changed));
      default -> {}
    }
  }

  private List<Source> output() {
    List<Source> files =
        new ArrayList<>(List.of(source("Kept" + counter++), resource("kept" + counter++ + ".txt")));
    for (int i = random.nextInt(3); i > 0; i--) {
      files.add(newFile());
    }
    return files;
  }

  /** The first file differs and the second stays; any other is kept, renamed or removed. */
  private List<Source> changed(List<Source> old) {
    Source first = old.get(0);
    List<Source> files = new ArrayList<>();
    files.add(Source.at(first.path(), first.text().replace("int i", "long i" + counter++)));
    files.add(old.get(1));
    for (Source file : old.subList(2, old.size())) {
      switch (random.nextInt(3)) {
        case 0 -> files.add(file);
        case 1 -> files.add(newFile());
        default -> {}
      }
    }
    return files;
  }

  private Source newFile() {
    return random.nextBoolean()
        ? source("Type" + counter++)
        : resource(
            pick("file#.txt", "p/file#.txt", "META-INF/.file#", "META-INF/services/p.File#")
                .replace("#", "" + counter++));
  }

  private Source source(String type) {
    return Source.of(pick("", "package p; ") + "class " + type + " { int i" + counter++ + "; }");
  }

  private Source resource(String path) {
    return Source.at(path, name + " text " + counter++);
  }

  private void addUntouchable(List<Source> files) {
    ownFiles.addAll(files);
    untouchable.addAll(files);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<Source> in(String folder, List<Source> files) {
    return files.stream().map(file -> Source.at(folder + "/" + file, file.bytes())).toList();
  }
}
