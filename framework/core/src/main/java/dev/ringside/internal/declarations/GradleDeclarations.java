package dev.ringside.internal.declarations;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.resources.ResourceUrls;
import dev.ringside.internal.resources.TestLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds the declarations that Gradle would read for the processors of a compilation. */
public record GradleDeclarations(List<Path> processorPath) {
  private static final String SERVICES = "META-INF/services/javax.annotation.processing.Processor";

  /**
   * A processor, and where it comes from.
   *
   * @param codeSource the address of the jar or folder of its class, or empty
   * @param discovered whether it was found on the processor path
   */
  public record Subject(String className, String codeSource, boolean discovered) {}

  /** Isolating, aggregating or dynamic; empty if Gradle does not take it for incremental. */
  public Optional<String> kindOf(Subject processor) {
    return filesReadFor(processor).stream()
        .flatMap(file -> file.kindOf(processor.className()).stream())
        .findFirst();
  }

  /**
   * On a processor path that is the file beside the processor's service file. For a processor of
   * the test's class path, all folders there count, since a build makes one jar of several.
   */
  public List<DeclarationFile> filesReadFor(Subject processor) {
    if (processor.discovered()) {
      return processorPath.stream()
          .filter(entry -> linesOf(entry, SERVICES).contains(processor.className()))
          .limit(1)
          .map(GradleDeclarations::fileIn)
          .toList();
    }
    List<DeclarationFile> files = new ArrayList<>();
    if (processor.codeSource().startsWith("file:")) {
      files.add(fileIn(Path.of(URI.create(processor.codeSource().replace(" ", "%20")))));
    }
    for (Path folder : foldersOfTheTestWithAFile()) {
      files.add(fileIn(folder));
    }
    return files.stream().distinct().toList();
  }

  /** Including those that Gradle does not read. */
  public List<DeclarationFile> onTheProcessorPath() {
    return processorPath.stream().map(GradleDeclarations::fileIn).toList();
  }

  private static List<Path> foldersOfTheTestWithAFile() {
    try {
      List<Path> folders = new ArrayList<>();
      for (URL file : Collections.list(TestLoader.get().getResources(DeclarationFile.NAME))) {
        if (file.getProtocol().equals("file")) {
          folders.add(ResourceUrls.open(file, path -> path.resolve("../../..").normalize()));
        }
      }
      return folders;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot look for " + DeclarationFile.NAME, e);
    }
  }

  private static DeclarationFile fileIn(Path entry) {
    return new DeclarationFile(
        String.valueOf(entry.getFileName()), linesOf(entry, DeclarationFile.NAME));
  }

  private static List<String> linesOf(Path entry, String name) {
    try {
      return DeclarationFile.linesOf(new String(bytesOf(entry, name), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + name + " in " + entry, e);
    }
  }

  private static byte[] bytesOf(Path entry, String name) throws IOException {
    if (Files.isDirectory(entry)) {
      Path file = entry.resolve(name);
      return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
    }
    try (ZipFile jar = new ZipFile(entry.toFile())) {
      ZipEntry file = jar.getEntry(name);
      return file == null ? new byte[0] : jar.getInputStream(file).readAllBytes();
    }
  }
}
