package dev.ringside.internal.generated;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.resources.ResourceFolder;
import dev.ringside.internal.syntax.Layout;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Compares generated files with what is expected of them.
 *
 * @param compiled whether the compiler accepted the generated sources
 */
public record FileComparison(SourceComparison rules, boolean compiled) {
  public static FileComparison of(Compilation compilation, SourceComparison rules) {
    return new FileComparison(
        rules.withSupertypesFrom(compilation.classLoader()), compilation.succeeded());
  }

  public Optional<Difference> between(Source expected, GeneratedFile file) {
    if (OutputNames.isResourceNamedLikeKotlin(file)) {
      return rules.compare(expected, Source.at(ResourceFolder.PREFIX + file.path(), file.bytes()));
    }
    // A source that the compiler accepted is known to parse, so comparing its tokens is enough.
    boolean isKnownToParse =
        compiled && file.kind() == GeneratedFile.Kind.SOURCE && file.content().isJava();
    return isKnownToParse && plainlySame(expected.text(), new String(file.bytes(), UTF_8))
        ? Optional.empty()
        : rules.compare(expected, file.content());
  }

  private boolean plainlySame(String expected, String actual) {
    boolean commentsMayDiffer =
        rules.comparesAnyComments()
            && Stream.of(expected, actual)
                .anyMatch(text -> text.contains("/*") || text.contains("//"));
    return expected.lines().toList().equals(actual.lines().toList())
        || (!commentsMayDiffer && Layout.isTheOnlyDifference(expected, actual));
  }
}
