package dev.ringside.buildtools;

import dev.ringside.TestCompiler;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The processors of a project, with all that javac needs for them. */
record Setup(List<Path> classPath, List<Path> processorPath, List<String> options) {
  /** A released processor, from the folder that the POM fills. */
  static Setup released(String folder, String... options) {
    List<Path> jars = Disk.filesBelow(Path.of(System.getProperty("processors"), folder));
    if (jars.isEmpty()) {
      throw new IllegalStateException("Maven has copied no jars for " + folder + ".");
    }
    return new Setup(jars, jars, List.of(options));
  }

  /** Both tools pass {@code -g}, and with it the class files can be compared too. */
  TestCompiler compiler() {
    return TestCompiler.javac()
        .withClassPath(classPath.toArray(Path[]::new))
        .withProcessorPath(processorPath.toArray(Path[]::new))
        .withOptions(Stream.concat(Stream.of("-g"), options.stream()).toArray(String[]::new));
  }
}
