package dev.ringside.testing;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds real jars and class folders. */
public final class Jars {
  private Jars() {}

  /** The class files and resources of these sources. */
  public static List<Source> compiled(Source... sources) {
    Compilation compilation = TestCompiler.javac().compile(sources);
    if (!compilation.succeeded()) {
      throw new AssertionError(compilation.transcript());
    }
    List<Source> files = new ArrayList<>(compilation.classFiles());
    compilation.sources().stream().filter(file -> !file.isJava()).forEach(files::add);
    return files;
  }

  public static Path write(Path jar, List<Source> files) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Source file : files) {
        out.putNextEntry(new ZipEntry(file.path()));
        out.write(file.bytes());
      }
    }
    return jar;
  }

  public static Path writeFolder(Path folder, List<Source> files) throws IOException {
    for (Source file : files) {
      Files.createDirectories(folder.resolve(file.path()).getParent());
      Files.write(folder.resolve(file.path()), file.bytes());
    }
    return folder;
  }

  /** A jar that registers a processor which does nothing. */
  public static Path withAProcessor(Path folder) throws IOException {
    return write(
        folder.resolve("processor.jar"),
        compiled(
            Source.at("META-INF/services/javax.annotation.processing.Processor", "Found"),
            Source.of(
                """
                import java.util.Set;
                import javax.annotation.processing.*;
                import javax.lang.model.element.TypeElement;
                @SupportedAnnotationTypes("*")
                public class Found extends AbstractProcessor {
                  public boolean process(Set<? extends TypeElement> all, RoundEnvironment round) {
                    return false;
                  }
                }
                """)));
  }

  /** The jar or folder that a class was loaded from. */
  public static Path of(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
