package dev.ringside.internal.markers;

import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code //~ error: text} comments of a compilation's sources. */
public final class Markers {
  private static final Pattern MARKER =
      Pattern.compile(
          "//~([\\^?]?)\\h*(?:\\[("
              + Engines.anyName()
              + ")]\\h*)?(error|warning|note)\\h*:\\h*([^\\h].*?)\\h*");

  /** As in {@code http://~user}: in the middle of a word, and before a word without a colon. */
  private static final String IN_A_URL = "(?<=[^\\s/]/?)//~\\w++(?!\\h*:)";

  /** Also finds a marker with a blank before its tilde, as formatters leave it. */
  private static final Pattern START =
      Pattern.compile("(?!" + IN_A_URL + ")//(?:~|\\h+~(?=[\\^?]*\\h*[\\[a-zA-Z]))");

  /** A block comment that is written as a marker. One that only holds a marker has disabled it. */
  private static final Pattern BLOCK_START =
      Pattern.compile("/\\*[\\s*]*+~[\\^?]*\\h*(?:\\[\\w+]|\\w+\\h*:|(?:error|warning|note)\\b)");

  /**
   * An expected message.
   *
   * @param place the file and line that it expects; empty for a message with no place in the inputs
   * @param written where the marker stands, and the line that it is about
   */
  record Marker(Severity severity, String text, String place, String written) {}

  private final Compilation compilation;
  private final List<Marker> markers = new ArrayList<>();
  private final List<String> malformed = new ArrayList<>();

  private Markers(Compilation compilation) {
    this.compilation = compilation;
  }

  static List<Marker> in(Compilation compilation) {
    Markers reader = new Markers(compilation);
    compilation.sources().stream().filter(Source::isJava).forEach(reader::read);
    if (!reader.malformed.isEmpty()) {
      throw new Unmet(
          String.join("\n", reader.malformed)
              + "\nWrite //~ error: text for the marker's own line, //~^ error: text for the line"
              + " above, or //~? error: text for no position. The kinds are error, warning and note.",
          compilation);
    }
    return reader.markers;
  }

  public static boolean areIn(Compilation compilation) {
    return !in(compilation).isEmpty();
  }

  public static boolean markAnError(Compilation compilation) {
    return in(compilation).stream().anyMatch(marker -> marker.severity() == Severity.ERROR);
  }

  private void read(Source source) {
    String text = source.text();
    if (text.indexOf('~') < 0) {
      return;
    }
    List<String> lines = text.lines().toList();
    int line = 1;
    int lineStart = 0;
    int counted = 0;
    int lastLineWithOnlyAMarker = -1;
    int above = 0;
    for (JavaTokens tokens = new JavaTokens(text); tokens.next(); ) {
      boolean isBlock =
          tokens.kind() == JavaTokens.Kind.BLOCK_COMMENT
              && BLOCK_START.matcher(tokens.token()).lookingAt();
      if (!isBlock
          && (tokens.kind() != JavaTokens.Kind.LINE_COMMENT
              || !START.matcher(tokens.token()).find())) {
        continue;
      }
      for (; counted < tokens.start(); counted++) {
        char c = text.charAt(counted);
        if (c == '\n' || (c == '\r' && text.charAt(counted + 1) != '\n')) {
          line++;
          lineStart = counted + 1;
        }
      }
      if (isBlock) {
        malformed.add("Malformed marker, in a block comment, at " + quote(source, lines, line));
        continue;
      }
      // Several lines that hold only a marker all refer to the line above the first of them.
      above = lastLineWithOnlyAMarker == line - 1 ? above : line - 1;
      lastLineWithOnlyAMarker = text.substring(lineStart, tokens.start()).isBlank() ? line : -1;
      for (String comment : split(tokens.token())) {
        readOne(comment, source, lines, line, above);
      }
    }
  }

  private static List<String> split(String comment) {
    List<Integer> starts = START.matcher(comment).results().map(found -> found.start()).toList();
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      parts.add(
          comment.substring(
              starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : comment.length()));
    }
    return parts;
  }

  private void readOne(String comment, Source source, List<String> lines, int line, int above) {
    // A formatter puts a blank after the slashes, and the marker must still count.
    Matcher marker = MARKER.matcher(comment.replaceFirst("^//\\h+~", "//~"));
    boolean wellFormed = marker.matches();
    int target = wellFormed && marker.group(1).equals("^") ? above : line;
    if (!wellFormed || target < 1) {
      malformed.add(
          (wellFormed ? "There is no line above the marker at " : "Malformed marker at ")
              + quote(source, lines, line));
    } else if (marker.group(2) == null || marker.group(2).equals(compilation.compiler())) {
      markers.add(
          new Marker(
              Severity.named(marker.group(3)),
              marker.group(4),
              marker.group(1).equals("?") ? "" : source.path() + ":" + target,
              quote(source, lines, target)));
    }
  }

  private static String quote(Source source, List<String> lines, int line) {
    return source.path() + ":" + line + Quotes.sourceLine(lines.get(line - 1));
  }
}
