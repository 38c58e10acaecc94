package dev.ringside.internal.golden;

import static com.google.common.io.Files.getFileExtension;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Sets;
import dev.ringside.source.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Recognizes the files that a processor once wrote. Paths are those of generated files. */
final class OldOutput {
  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}|\\p{Lo}");
  private static final Pattern GENERATED = Pattern.compile("@([\\w.]+\\.)?Generated\\b");
  private static final Pattern DATA =
      Pattern.compile(".*\\.(properties|json|xml|ya?ml|factories|imports)");

  /** An index with a hidden name, or one that is named after a type, as a service file is. */
  private static final Pattern INDEX =
      Pattern.compile("META-INF/(\\.\\w+|.+/[\\w.]+\\.[A-Z][\\w$]*)");

  private final boolean isInExpected;
  private final Multimap<String, Set<String>> wordsByExtension = HashMultimap.create();
  private final Set<String> packageFolders = new HashSet<>();

  /**
   * Learns what this test's output is like.
   *
   * @param known the generated files, and the golden files that are stored for them
   * @param isInExpected whether the folder's name says that it holds nothing but output
   */
  OldOutput(List<Source> known, boolean isInExpected) {
    this.isInExpected = isInExpected;
    for (Source file : known) {
      wordsByExtension.put(getFileExtension(file.path()), wordsOf(file));
      if (isCode(file)) {
        packageFolders.add(folderOf(file));
      }
    }
  }

  boolean includes(Source file) {
    String path = file.path();
    boolean isOfItsKind =
        isCode(file)
            ? isInExpected
                || packageFolders.contains(folderOf(file))
                || GENERATED.matcher(StrayFiles.textOf(file)).find()
            : INDEX.matcher(path).matches()
                || (DATA.matcher(path).matches() && (isInExpected || path.startsWith("META-INF/")));
    return isOfItsKind || resemblesAKnownFile(file);
  }

  private boolean resemblesAKnownFile(Source file) {
    Set<String> words = wordsOf(file);
    return wordsByExtension.get(getFileExtension(file.path())).stream()
        .anyMatch(known ->
            2 * Sets.intersection(words, known).size() >= Math.max(words.size(), known.size()));
  }

  /**
   * Leaves out the words of the file's path, which a rename changes, and Java's, which all have.
   */
  private static Set<String> wordsOf(Source file) {
    Set<String> words = wordsIn(StrayFiles.textOf(file));
    words.removeAll(wordsIn(file.path()));
    words.removeIf(word -> file.isCode() && SourceVersion.isKeyword(word));
    return words;
  }

  private static Set<String> wordsIn(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .collect(toCollection(HashSet::new));
  }

  private static String folderOf(Source file) {
    return file.path().substring(0, file.path().lastIndexOf('/') + 1);
  }

  private static boolean isCode(Source file) {
    return file.isCode() || file.path().endsWith(".class");
  }
}
