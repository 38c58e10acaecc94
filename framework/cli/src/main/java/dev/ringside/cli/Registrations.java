package dev.ringside.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.TestCompiler;
import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.request.ProviderCarrier;
import dev.ringside.internal.text.NearNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Processor;

/** The service files by which javac finds processors. */
final class Registrations {
  private static final String FOLDER = "META-INF/services/";
  private static final String FILE = FOLDER + Processor.class.getName();

  private Registrations() {}

  /** The names of the processors that a path registers. */
  static List<String> on(List<Path> path) {
    List<String> names = new ArrayList<>();
    try (URLClassLoader loader = new URLClassLoader(ResultLoader.urls(path), null)) {
      for (URL file : Collections.list(loader.findResources(FILE))) {
        try (InputStream in = file.openStream()) {
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .map(line -> line.split("#", 2)[0].strip())
              .filter(name -> !name.isEmpty())
              .forEach(names::add);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + FILE + " on " + path, e);
    }
    return names;
  }

  static void requireClasses(List<String> names, List<Path> path) {
    try (URLClassLoader loader = new URLClassLoader(ResultLoader.urls(path), null)) {
      for (String name : names) {
        if (loader.findResource(name.replace('.', '/') + ".class") == null) {
          throw new IllegalArgumentException(
              "-processor names "
                  + name
                  + ", but the processor path has no such class."
                  + NearNames.hint(name, on(path)));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + path, e);
    }
  }

  /**
   * Runs only these processors, in this order, as {@code -processor} does. They need not be
   * registered, so a temporary folder at the head of the processor path does that.
   */
  static TestCompiler choosing(List<String> names, String service, TestCompiler compiler) {
    try {
      Path folder = Files.createTempDirectory("ringside-processors-");
      folder.toFile().deleteOnExit();
      Path place = folder;
      for (Path part : Path.of(FOLDER + service)) {
        place = place.resolve(part);
        place.toFile().deleteOnExit();
      }
      Files.createDirectories(place.getParent());
      Files.write(place, names);
      Set<String> chosen = Set.copyOf(names);
      return compiler
          .withProcessorPath(folder)
          .withArrangement(all ->
              all.stream()
                  .filter(
                      one -> chosen.contains(ProviderCarrier.contentOf(one).getClass().getName()))
                  .toList());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write a temporary file: " + e, e);
    }
  }
}
