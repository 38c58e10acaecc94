package dev.ringside.internal.markers;

import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.internal.syntax.Tokens;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code //~ error: text} comments of a compilation's sources. */
public final class Markers {
  private static final Pattern MARKER =
      Pattern.compile(
          "//~([\\^?]?)\\h*(?:\\[("
              + Engines.anyName()
              + ")]\\h*)?"
              + "(?:\\[(?<processor>[^\\]]+)]\\h*)?(?<severity>error|warning|note)"
              + "(?:\\h+at\\h+`(?<code>[^`]+)`)?\\h*:\\h*(?<text>[^\\h].*?)\\h*");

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
   * @param processor who must report it; empty for anyone
   * @param code what it must point at; null for anything
   */
  record Marker(
      Severity severity,
      String text,
      String place,
      String written,
      String processor,
      @Nullable Span code) {}

  /** A piece of code, and its index in its file's text. */
  record Span(String text, int start) {
    boolean holds(int offset) {
      return offset >= start && offset < start + text.length();
    }
  }

  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  private final Compilation compilation;
  private final List<Marker> markers = new ArrayList<>();
  private final List<String> malformed = new ArrayList<>();

  /** Of the source that is being read: where each line starts, and where in it its markers do. */
  private int[] lineStarts = {};

  private final Map<Integer, Integer> commentStarts = new HashMap<>();

  private Markers(Compilation compilation) {
    this.compilation = compilation;
  }

  static List<Marker> in(Compilation compilation) {
    Markers reader = new Markers(compilation);
    compilation.sources().stream().filter(Source::isCode).forEach(reader::read);
    if (!reader.malformed.isEmpty()) {
      throw new Unmet(
          String.join("\n", reader.malformed)
              + "\nWrite //~ error: text for the marker's own line, //~^ error: text for the line"
              + " above, or //~? error: text for no position. The kinds are error, warning and note."
              + " The fullest form is //~ [javac] [MyProcessor] error at `code`: text.",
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
    lineStarts =
        IntStream.concat(
                IntStream.of(0), LINE_END.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
    commentStarts.clear();
    int line = 1;
    int lineStart = 0;
    int counted = 0;
    int lastLineWithOnlyAMarker = -1;
    int above = 0;
    Tokens tokens = Tokens.of(source.path(), text);
    while (tokens.next()) {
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
      commentStarts.put(line, tokens.start() - lineStart);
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
    boolean wellFormed =
        marker.matches() && !(marker.group(1).equals("?") && marker.group("code") != null);
    int target = wellFormed && marker.group(1).equals("^") ? above : line;
    if (!wellFormed || target < 1) {
      malformed.add(
          (wellFormed ? "There is no line above the marker at " : "Malformed marker at ")
              + quote(source, lines, line));
      return;
    }
    String processor = Objects.toString(marker.group("processor"), "").strip();
    // KSP runs providers, so it shares no processor with another compiler.
    boolean isForTheOtherKind =
        marker.group(2) != null
            && marker.group(2).equals(Engines.KSP) != compilation.compiler().equals(Engines.KSP);
    if (marker.group("processor") != null && !isForTheOtherKind) {
      requireProcessor(processor, quote(source, lines, line));
    }
    Span code =
        marker.group("code") == null ? null : find(marker.group("code"), source, lines, target);
    if (marker.group(2) == null || marker.group(2).equals(compilation.compiler())) {
      markers.add(
          new Marker(
              Severity.named(marker.group("severity")),
              marker.group("text"),
              marker.group(1).equals("?") ? "" : source.path() + ":" + target,
              quote(source, lines, target),
              processor,
              code));
    }
  }

  private void requireProcessor(String name, String written) {
    List<ProcessorId> ids = compilation.processors().stream().map(ProcessorInfo::id).toList();
    if (ids.stream().noneMatch(id -> Reporters.isCalled(id, name))) {
      List<String> names = ids.stream().map(ProcessorId::name).toList();
      malformed.add(
          "Malformed marker at "
              + written
              + "\n["
              + name
              + "] is neither a compiler nor one of the processors."
              + NearNames.hint(
                  name, Stream.concat(names.stream(), Engines.names().stream()).toList())
              + " The processors: "
              + Phrases.list(names)
              + ".");
    }
  }

  /** Code that stands twice in its line would let a message at the wrong one pass. */
  private Span find(String code, Source source, List<String> lines, int line) {
    String whole = lines.get(line - 1);
    String text = whole.substring(0, commentStarts.getOrDefault(line, whole.length()));
    int first = text.indexOf(code);
    if (first < 0 || first != text.lastIndexOf(code)) {
      malformed.add(
          "A marker points at `"
              + code
              + "`, which "
              + (first < 0 ? "is not in " : "stands more than once, so quote more of it, in ")
              + quote(source, lines, line));
    }
    return new Span(code, lineStarts[line - 1] + first);
  }

  private static String quote(Source source, List<String> lines, int line) {
    return source.path() + ":" + line + Quotes.sourceLine(lines.get(line - 1));
  }
}
