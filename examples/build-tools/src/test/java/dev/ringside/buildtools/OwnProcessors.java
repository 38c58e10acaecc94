package dev.ringside.buildtools;

import dev.ringside.buildtools.own.Mark;
import dev.ringside.source.Source;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Packs this module's own processors as their author would. */
final class OwnProcessors {
  private final Path folder;
  private final Path jar;

  /**
   * One processor.
   *
   * @param way a constant of the enum in the processor's class
   * @param declared what follows the comma in Gradle's declaration; empty for no declaration
   */
  record Choice(Enum<?> way, String declared) {
    Class<?> type() {
      return way.getDeclaringClass().getEnclosingClass();
    }

    @Override
    public String toString() {
      return type().getSimpleName() + "-" + way + "-" + (declared.isEmpty() ? "plain" : declared);
    }
  }

  OwnProcessors(Path folder) throws IOException, URISyntaxException {
    this.folder = Files.createDirectories(folder);
    this.jar = folder.resolve("own.jar");
    Path classes = Path.of(Mark.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String own = Mark.class.getPackageName().replace('.', '/');
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), own);
  }

  Setup setupOf(List<Choice> choices) throws IOException {
    List<Path> path = new ArrayList<>();
    List<String> options = new ArrayList<>();
    for (Choice choice : choices) {
      Path entry = Files.createTempDirectory(folder, "processor");
      String name = choice.type().getName();
      Disk.write(entry, Source.at("META-INF/services/javax.annotation.processing.Processor", name));
      if (!choice.declared().isEmpty()) {
        Disk.write(
            entry,
            Source.at(
                "META-INF/gradle/incremental.annotation.processors",
                name + "," + choice.declared()));
      }
      path.add(entry);
      options.add("-A" + choice.type().getSimpleName() + "=" + choice.way());
    }
    path.add(jar);
    return new Setup(List.of(jar), path, options);
  }
}
