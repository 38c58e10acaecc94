package dev.ringside.internal.checks;

import com.google.common.base.Strings;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.internal.variations.Variation;
import dev.ringside.source.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * How several copies of a fixture, each with changes of its own, fit into one compilation. Each has
 * a mark in its names, which shows whose a file or a message is.
 */
enum Copies {
  IN_SUBPACKAGES,
  WITH_OTHER_NAMES,
  /** The processors, or the fixture, allow only one. */
  NONE;

  private static final Pattern MARK =
      Pattern.compile(
          "(?i)(?<=\\w)[./]copy\\d{3}|copy\\d{3}[./](?=[A-Z])(?<!\\wcopy\\d{3}.)|copy\\d{3}");

  static String markOf(int place) {
    return "copy" + Strings.padStart(Integer.toString(place + 1), 3, '0');
  }

  /** Every text has the empty mark. */
  static boolean has(String mark, String text) {
    return text.toLowerCase(Locale.ROOT).contains(mark);
  }

  /** Whether a text is about the copy with this mark, or about none. */
  static boolean concerns(String mark, String text) {
    return has(mark, text) || !MARK.matcher(text).find();
  }

  static String withoutMarks(String text) {
    return MARK.matcher(text).replaceAll("");
  }

  boolean canHold(Variation variation) {
    return this != NONE
        && !variation.is(Variation.Trait.NO_COPIES)
        && !(this == WITH_OTHER_NAMES && variation.is(Variation.Trait.NAMES_A_TYPE));
  }

  Rewrite marked(Rewrite rewrite, int place) {
    return this == IN_SUBPACKAGES
        ? rewrite.inSubpackage(markOf(place))
        : rewrite.withTypeSuffix("C" + markOf(place).substring(1));
  }

  /** The files of all copies. Those that they share, such as resources, are there once. */
  static List<Source> filesOf(List<Rewrite> copies) {
    Map<String, Source> byPath = new LinkedHashMap<>();
    copies.forEach(copy -> copy.files().forEach(file -> byPath.putIfAbsent(file.path(), file)));
    return List.copyOf(byPath.values());
  }
}
