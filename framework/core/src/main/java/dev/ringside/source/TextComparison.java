package dev.ringside.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import dev.ringside.internal.text.ByteOrderMark;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Compares files that are not Java. */
final class TextComparison {
  /** Aligning takes quadratic time, so only this many lines from the first difference take part. */
  private static final int MOST_LINES_ALIGNED = 1_000;

  private TextComparison() {}

  static Optional<Difference> compare(SourceComparison rules, Source expected, Source actual) {
    if (Arrays.equals(expected.bytes(), actual.bytes())) {
      return Optional.empty();
    }
    if (!isText(expected) || !isText(actual)) {
      return ofBytes(expected, actual);
    }
    Masks masks = rules.masksFor(List.of(expected.text(), actual.text()));
    List<String> left = lines(masks.inText(expected.text()));
    List<String> right = lines(masks.inText(actual.text()));
    int same = 0;
    while (same < left.size() && same < right.size() && left.get(same).equals(right.get(same))) {
      same++;
    }
    DifferenceBuilder difference = new DifferenceBuilder();
    boolean isCutShort = Math.max(left.size(), right.size()) - same > MOST_LINES_ALIGNED;
    for (AbstractDelta<String> delta :
        DiffUtils.diff(window(left, same), window(right, same)).getDeltas()) {
      String from = String.join("\n", delta.getSource().getLines());
      String to = String.join("\n", delta.getTarget().getLines());
      int column = Arrays.mismatch(from.toCharArray(), to.toCharArray());
      Lines wanted = linesAt(delta.getSource(), same, column);
      Lines got = linesAt(delta.getTarget(), same, column);
      difference.add("line " + got.line(), describe(wanted, got, from, to), wanted, got);
      if (isCutShort) {
        break; // Later differences may only be an effect of leaving out the rest.
      }
    }
    return difference.build(expected.text(), actual.text());
  }

  /** Editors add a mark to the expected file, but one in the actual file is the processor's. */
  static Optional<Difference> unexpectedByteOrderMark(Source expected, Source actual) {
    if (!ByteOrderMark.starts(actual.bytes()) || ByteOrderMark.starts(expected.bytes())) {
      return Optional.empty();
    }
    DifferenceBuilder difference = new DifferenceBuilder();
    difference.add(
        "line 1",
        "the actual file starts with a byte-order mark (ef bb bf), which readers such as javac and"
            + " ServiceLoader take as part of the text",
        Lines.absent(1),
        Lines.absent(1));
    return difference.build(new String(expected.bytes(), UTF_8), new String(actual.bytes(), UTF_8));
  }

  /** Names a difference that cannot be seen, if that is the only one. */
  static Optional<String> invisibleCause(String expected, String actual) {
    if (Normalizer.normalize(expected, Normalizer.Form.NFC)
        .equals(Normalizer.normalize(actual, Normalizer.Form.NFC))) {
      return Optional.of("differs only in whether accents are separate characters (NFC or NFD)");
    }
    if (withoutTrailingBlanks(expected).equals(withoutTrailingBlanks(actual))) {
      return Optional.of("differs only in trailing blanks");
    }
    return expected.replaceAll("\\h", "").equals(actual.replaceAll("\\h", ""))
        ? Optional.of("differs only in blanks")
        : Optional.empty();
  }

  private static List<String> withoutTrailingBlanks(String text) {
    return text.lines().map(String::stripTrailing).toList();
  }

  private static String describe(Lines wanted, Lines got, String from, String to) {
    if (!wanted.lines().isEmpty() && !got.lines().isEmpty()) {
      return invisibleCause(from, to).orElse("differs");
    }
    String blank = (from + to).isBlank() ? " blank line or final line end" : "";
    return (got.lines().isEmpty() ? "missing" : "unexpected") + blank;
  }

  private static Lines linesAt(Chunk<String> chunk, int offset, int column) {
    boolean inFirstLine = !chunk.getLines().isEmpty() && column <= chunk.getLines().get(0).length();
    return new Lines(offset + chunk.getPosition() + 1, chunk.getLines(), inFirstLine ? column : -1);
  }

  private static List<String> window(List<String> lines, int from) {
    return lines.subList(from, Math.min(lines.size(), from + MOST_LINES_ALIGNED));
  }

  private static List<String> lines(String text) {
    return List.of(text.split("\r\n|\r|\n", -1));
  }

  private static boolean isText(Source file) {
    try {
      return file.text().indexOf('\0') < 0;
    } catch (IllegalArgumentException notUtf8) {
      return false;
    }
  }

  private static Optional<Difference> ofBytes(Source expected, Source actual) {
    int at = Arrays.mismatch(expected.bytes(), actual.bytes());
    String left = hex(expected.bytes(), at);
    String right = hex(actual.bytes(), at);
    String cause =
        isText(expected) == isText(actual)
            ? ""
            : ", and the " + (isText(actual) ? "expected" : "actual") + " file is not UTF-8 text";
    DifferenceBuilder difference = new DifferenceBuilder();
    difference.add(
        "byte " + at,
        "differs" + cause,
        new Lines(0, List.of(left), -1),
        new Lines(0, List.of(right), -1));
    return difference.build(left, right);
  }

  private static String hex(byte[] bytes, int from) {
    return from == bytes.length
        ? "(the end)"
        : HexFormat.ofDelimiter(" ").formatHex(bytes, from, Math.min(bytes.length, from + 16));
  }
}
