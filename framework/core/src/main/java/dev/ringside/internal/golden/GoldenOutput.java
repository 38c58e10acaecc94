package dev.ringside.internal.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ringside.internal.generated.FileComparison;
import dev.ringside.internal.generated.OutputNames;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.SourceComparison;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What one compilation asks of a golden folder.
 *
 * @param files the generated files, by the paths of their goldens in a layer
 * @param prefixIsOptional those of the paths that a folder may also have without their prefix
 * @param variant the compiler and the release, such as {@code javac-17}
 * @param overrides those that could apply, the least specific first
 */
record GoldenOutput(
    SortedMap<String, GeneratedFile> files,
    List<String> prefixIsOptional,
    FileComparison comparison,
    String variant,
    List<String> overrides) {

  static GoldenOutput of(Compilation compilation, SourceComparison comparison) {
    SortedMap<String, GeneratedFile> files = new TreeMap<>();
    compilation.generatedFiles().forEach(file -> files.put(GoldenFiles.pathFor(file), file));
    String variant = compilation.compiler() + "-" + compilation.release();
    return new GoldenOutput(
        files,
        compilation.generatedFiles().stream()
            .filter(file -> OutputNames.needsNoPrefix(file, compilation))
            .map(GoldenFiles::pathFor)
            .toList(),
        FileComparison.of(compilation, comparison),
        variant,
        List.of("@" + compilation.compiler(), "@" + compilation.release(), "@" + variant));
  }

  /** The files by the paths of their goldens, as these layers spell them. */
  SortedMap<String, GeneratedFile> filesAsIn(GoldenLayers layers) {
    SortedMap<String, GeneratedFile> spelt = new TreeMap<>(files);
    for (String path : prefixIsOptional) {
      String plain = OutputNames.withoutPlace(path);
      if (!layers.expected.containsKey(path) && layers.expected.containsKey(plain)) {
        spelt.put(plain, spelt.remove(path));
      }
    }
    return spelt;
  }

  /** The output for each stored file that differs from it in more than line ends, by its path. */
  Map<String, byte[]> respelt(GoldenFiles stored) {
    Map<String, byte[]> changed = new TreeMap<>();
    GoldenLayers layers = layersIn(stored);
    Map<String, GeneratedFile> generated = filesAsIn(layers);
    layers.expected.forEach((path, golden) -> {
      GeneratedFile file = generated.get(path);
      if (file != null
          && !withUnixLineEnds(golden.bytes()).equals(withUnixLineEnds(file.bytes()))) {
        changed.put(golden.path(), file.bytes());
      }
    });
    return changed;
  }

  private static String withUnixLineEnds(byte[] bytes) {
    return new String(bytes, ISO_8859_1).replace("\r\n", "\n");
  }

  GoldenLayers layersIn(GoldenFiles stored) {
    return new GoldenLayers(stored, overrides);
  }
}
