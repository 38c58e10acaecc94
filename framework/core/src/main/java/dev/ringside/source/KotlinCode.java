package dev.ringside.source;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.syntax.JavaTokens.Kind;
import dev.ringside.internal.syntax.KotlinTokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reduces Kotlin text to what it says. A line break counts unless it stands where Kotlin's grammar
 * is known to pass over it.
 */
final class KotlinCode {
  static final String LINE_BREAK = "\n";

  private static final Set<String> GOES_ON_AFTER =
      words(
          "{ ; , . ?. ?: : = += -= *= /= %= -> && || + - * / % == != === !== < <= >= .. ..<"
              + " else try finally throw as as? is !is in !in val var fun interface typealias");
  private static final Set<String> GOES_ON_BEFORE = words("} ; , . ?. ?: : && || as as?");
  private static final Set<String> STARTS_A_HEADER =
      words("val var fun class interface object typealias");
  private static final Set<String> ENDS_A_HEADER = words("= by { } ;");
  private static final Set<String> GOES_ON_WITH_A_HEADER = words("= by where constructor >");
  private static final Pattern COMMENT_SIGNS =
      Pattern.compile("\\A(?://|/\\*+)|\\*/\\z|(?m:^\\h*\\*(?!/))");
  private static final Pattern NOT_BLANK = Pattern.compile("\\S+");
  private static final Set<String> JUMPS = words("return break continue");
  private static final Set<String> STARTS_A_DECLARATION =
      words(
          "@ package import class interface object fun val var typealias constructor public protected internal"
              + " private open final abstract sealed override data enum annotation inner value inline"
              + " lateinit const suspend operator infix tailrec external companion");

  /** A token, a line break that counts, or a word of a comment. */
  record Item(String text, int offset) {}

  /** A bracket that is open, and the word that it belongs to, such as {@code if}. */
  private record Bracket(String symbol, String owner, boolean inAnnotation, boolean inHeader) {}

  private record Token(String text, Kind kind, int offset, String gapBefore) {}

  private final List<Item> items = new ArrayList<>();
  private final Deque<Bracket> open = new ArrayDeque<>();
  private String last = "";
  private String beforeLast = "";
  private boolean lastIsAWord;

  /** The owner of the bracket that the last token closed. */
  private String closed = "";

  private boolean inAnnotation;

  /** Between a declaration's keyword and its body, value or delegate. */
  private boolean inHeader;

  private boolean awaitsADelegate;

  private KotlinCode() {}

  static List<Item> of(String text) {
    KotlinCode code = new KotlinCode();
    List<Token> tokens = new ArrayList<>();
    String gap = "";
    int end = 0;
    for (KotlinTokens cursor = new KotlinTokens(text); cursor.next(); end = cursor.end()) {
      gap += text.substring(end, cursor.start());
      if (cursor.isComment()) {
        code.addComment(cursor.token(), cursor.start());
      } else {
        tokens.add(
            new Token(
                cursor.withTemplatesAs(KotlinCode::spelled), cursor.kind(), cursor.start(), gap));
        gap = "";
      }
    }
    for (int i = 0; i < tokens.size(); i++) {
      code.add(tokens.get(i), i + 1 < tokens.size() ? tokens.get(i + 1).text() : "");
    }
    code.items.sort(Comparator.comparingInt(Item::offset));
    return code.items;
  }

  /** Word by word, so that wrapping does not count. */
  private void addComment(String comment, int offset) {
    String sign = comment.startsWith("/**") ? "/** " : "// ";
    String words = COMMENT_SIGNS.matcher(comment).replaceAll(it -> " ".repeat(it.group().length()));
    NOT_BLANK
        .matcher(words)
        .results()
        .forEach(word -> items.add(new Item(sign + word.group(), offset + word.start())));
  }

  /** One spelling for all layouts of the code in a string's template. */
  private static String spelled(String code) {
    return of(code.strip()).stream().map(Item::text).collect(joining(" "));
  }

  private void add(Token token, String following) {
    String text = token.text();
    if (token.gapBefore().contains(LINE_BREAK) && !passesOverABreak(text, following)) {
      items.add(new Item(LINE_BREAK, token.offset()));
      inHeader = false;
    }
    boolean touches = token.gapBefore().isEmpty();
    // Compare return@label with return @Marked, and @Marked(x) with @Marked (x) -> Unit.
    boolean isLabel = text.equals("@") && touches && lastIsAWord && !inAnnotation;
    boolean leavesAnnotation = text.equals("(") && inAnnotation && !touches && lastIsAWord;
    boolean standsApart = leavesAnnotation || (last.equals("@") && !touches);
    items.add(new Item(isLabel ? "label@" : standsApart ? " " + text : text, token.offset()));

    String justClosed = closed;
    closed = "";
    if (text.equals("(") || text.equals("[") || text.equals("{")) {
      String owner = text.equals("{") && justClosed.equals("catch") ? "try" : last;
      open.push(new Bracket(text, owner, inAnnotation && touches && !text.equals("{"), inHeader));
      inAnnotation = false;
      inHeader = false;
    } else if ((text.equals(")") || text.equals("]") || text.equals("}")) && !open.isEmpty()) {
      Bracket bracket = open.pop();
      closed = bracket.owner();
      inAnnotation = bracket.inAnnotation();
      inHeader = bracket.inHeader();
    } else {
      inAnnotation = text.equals("@") ? !isLabel : inAnnotation && touches && isPartOfAName(token);
    }
    // A declaration may itself be called by, and so may a type.
    boolean isTheKeywordBy =
        text.equals("by") && !STARTS_A_HEADER.contains(last) && !GOES_ON_AFTER.contains(last);
    awaitsADelegate = inHeader && isTheKeywordBy;
    inHeader =
        (STARTS_A_HEADER.contains(text) && !last.equals("::"))
            || (inHeader && !ENDS_A_HEADER.contains(text));
    beforeLast = last;
    last = isLabel ? "label@" : text;
    lastIsAWord = token.kind() == Kind.WORD;
  }

  private boolean passesOverABreak(String next, String following) {
    if (last.isEmpty() || (!open.isEmpty() && !open.element().symbol().equals("{"))) {
      return true;
    }
    boolean endsAnImport = last.equals("*") && beforeLast.equals(".");
    boolean jumps = JUMPS.contains(last) || beforeLast.equals("label@");
    return (GOES_ON_AFTER.contains(last) && !endsAnImport)
        || GOES_ON_BEFORE.contains(next)
        || awaitsADelegate
        || (inHeader && GOES_ON_WITH_A_HEADER.contains(next))
        || (inHeader && (next.equals("get") || next.equals("set")) && following.equals("("))
        || closed.equals("if")
        || closed.equals("for")
        || (closed.equals("try") && (next.equals("catch") || next.equals("finally")))
        || (next.equals("else") && !following.equals("->") && !following.equals("if"))
        || (next.equals("else") && last.equals("}") && !following.equals("->"))
        || (next.equals("{") && !jumps && (lastIsAWord || last.equals(")") || last.equals(">")))
        || (inAnnotation && STARTS_A_DECLARATION.contains(next));
  }

  private static boolean isPartOfAName(Token token) {
    return token.kind() == Kind.WORD || token.text().equals(".") || token.text().equals(":");
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }
}
