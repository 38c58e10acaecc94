package dev.ringside.junit;

import dev.ringside.expect.SourceTree;
import dev.ringside.internal.base.NearNames;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One subfolder of a folder of cases.
 *
 * @param folder its resource name
 * @param files its files, by their paths from it
 */
record TestCase(String name, String folder, List<Source> files) {
  private static final String INPUT = "input/";
  private static final String EXPECTED = "expected/";
  private static final String OPTIONS = "options.txt";

  static List<TestCase> allIn(String cases) {
    String root = SourceTree.normalized(cases);
    Map<String, List<Source>> byName = new TreeMap<>();
    // A folder without files would vanish otherwise, though it is a case that fits no convention.
    SourceTree.folderFor(root).filter(Files::isDirectory).stream()
        .flatMap(folder -> subfolders(folder).stream())
        .forEach(name -> byName.put(name, new ArrayList<>()));
    for (Source file : SourceTree.read(root)) {
      String[] parts = file.path().split("/", 2);
      if (parts.length == 2) {
        byName
            .computeIfAbsent(parts[0], name -> new ArrayList<>())
            .add(Source.at(parts[1], file.bytes()));
      } else if (!isReadme(file.path())) {
        throw new IllegalArgumentException(
            root
                + "/"
                + file.path()
                + " belongs to no case. Each case is a subfolder with input/ and expected/.");
      }
    }
    if (byName.isEmpty()) {
      throw new IllegalArgumentException(
          "The folder " + root + " has no cases. Add a subfolder with sources in its input/.");
    }
    return byName.entrySet().stream()
        .map(entry -> new TestCase(entry.getKey(), root + "/" + entry.getKey(), entry.getValue()))
        .toList();
  }

  List<Source> inputs() {
    TreeSet<String> strays = new TreeSet<>();
    List<Source> inputs = new ArrayList<>();
    for (Source file : files) {
      String path = file.path();
      if (path.startsWith(INPUT)) {
        inputs.add(Source.at(path.substring(INPUT.length()), file.bytes()));
      } else if (!path.startsWith(EXPECTED) && !path.equals(OPTIONS) && !isReadme(path)) {
        strays.add(path.replaceFirst("/.*", ""));
      }
    }
    if (!strays.isEmpty() || inputs.stream().noneMatch(Source::isJava)) {
      throw new IllegalArgumentException(
          "The case "
              + folder
              + (strays.isEmpty()
                  ? " has no Java source in input/."
                  : " holds "
                      + String.join(", ", strays)
                      + "."
                      + NearNames.hint(strays.first(), List.of("input", "expected", OPTIONS)))
              + " A case holds input/, expected/ and, if it likes, options.txt and a README.");
    }
    return inputs;
  }

  String expected() {
    return folder + "/expected";
  }

  List<String> options() {
    return files.stream()
        .filter(file -> file.path().equals(OPTIONS))
        .flatMap(file -> file.text().lines())
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .flatMap(TestCase::arguments)
        .toList();
  }

  /** A processor's option may hold blanks. In any other, a blank comes before the value. */
  private static Stream<String> arguments(String line) {
    String compiler =
        line.matches("(javac|ecj):.*") ? line.substring(0, line.indexOf(':') + 1) : "";
    String option = line.substring(compiler.length());
    return (option.startsWith("-A") ? Stream.of(option) : Stream.of(option.split("\\s+", 2)))
        .map(argument -> compiler + argument);
  }

  private static boolean isReadme(String path) {
    return path.matches("(?i)README(\\.\\w+)?");
  }

  private static List<String> subfolders(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(Files::isDirectory)
          .map(entry -> entry.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list the cases in " + folder, e);
    }
  }
}
