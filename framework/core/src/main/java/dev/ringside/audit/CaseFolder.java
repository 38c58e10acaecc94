package dev.ringside.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import dev.ringside.internal.checks.Sample;
import dev.ringside.internal.request.Edit;
import dev.ringside.internal.text.ArgumentLine;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A finding's input, and how it is written as a case. */
record CaseFolder(List<Source> files, List<String> options, List<Edit> steps) {
  private static final int LONGEST_NAME = 60;

  CaseFolder narrowedTo(Sample sample) {
    return new CaseFolder(
        List.copyOf(sample.files()),
        Stream.concat(options.stream(), sample.addedOptions().stream()).toList(),
        sample.steps());
  }

  Path writeBelow(Path cases, String title, String finding) {
    try {
      Path folder = newFolder(Files.createDirectories(cases), title);
      writeFiles(folder.resolve("input"), files);
      writeLines(folder.resolve("options.txt"), options.stream().map(CaseFolder::asLine).toList());
      for (int i = 0; i < steps.size(); i++) {
        Path step = folder.resolve("steps").resolve(Integer.toString(i + 1));
        writeFiles(step.resolve("input"), steps.get(i).written());
        writeLines(step.resolve("deleted.txt"), steps.get(i).deleted());
      }
      writeLines(folder.resolve("README.txt"), finding.lines().toList());
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot save a case in " + cases + ": " + e, e);
    }
  }

  /** Only one thread or JVM can create a folder, so no two write into the same. */
  private static Path newFolder(Path cases, String title) throws IOException {
    String words = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String name = words.substring(0, Math.min(words.length(), LONGEST_NAME));
    for (int number = 1; ; number++) {
      try {
        return Files.createDirectory(cases.resolve(number == 1 ? name : name + "-" + number));
      } catch (FileAlreadyExistsException ignored) {
        // The next number may be free.
      }
    }
  }

  private static String asLine(String option) {
    return option.matches("[-\\w.,=/+]+|-[-\\w.,=/+:]+") ? option : ArgumentLine.quoted(option);
  }

  private static void writeFiles(Path folder, List<Source> files) throws IOException {
    for (Source file : files) {
      write(folder.resolve(file.path()), file.bytes());
    }
  }

  private static void writeLines(Path file, List<String> lines) throws IOException {
    if (!lines.isEmpty()) {
      write(file, lines.stream().collect(joining("\n", "", "\n")).getBytes(UTF_8));
    }
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, bytes, CREATE_NEW);
  }
}
