package dev.ringside.buildtools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ringside.build.BuildTool;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What one build did, be it a real tool's or the model's.
 *
 * @param compiled the class files that it wrote
 * @param output the files by their paths, below {@code sources/} and {@code classes/}
 * @param log what the tool said
 */
record Outcome(
    boolean succeeded,
    boolean wasFull,
    Set<String> compiled,
    Map<String, Source> output,
    String log) {

  static Map<String, Source> outputOf(List<Source> sources, List<Source> classes) {
    Map<String, Source> output = new TreeMap<>();
    sources.forEach(file -> output.put("sources/" + file.path(), file));
    classes.forEach(file -> output.put("classes/" + file.path(), file));
    return output;
  }

  /**
   * Leaves out two things on purpose. The classes that javac writes before an error depend on the
   * order of the sources, which no tool fixes. And where javac writes no package-info.class, Maven
   * writes an empty one, which the model does not.
   */
  Outcome comparable(BuildTool tool) {
    Map<String, Source> kept = new TreeMap<>(output);
    if (!succeeded && wasFull) {
      kept.keySet().removeIf(path -> path.endsWith(".class"));
    }
    if (tool == BuildTool.MAVEN) {
      kept.values().removeIf(Outcome::isAnEmptyPackageInfo);
    }
    Set<String> written = new TreeSet<>(compiled);
    written.removeIf(path -> !succeeded || !kept.containsKey("classes/" + path));
    return new Outcome(succeeded, wasFull, written, kept, log);
  }

  private static boolean isAnEmptyPackageInfo(Source file) {
    return file.path().endsWith("package-info.class")
        && !new String(file.bytes(), ISO_8859_1).contains("Annotations");
  }
}
