package dev.ringside.internal.syntax;

/**
 * Proves without a parser that two texts differ in layout and comments alone, where that is plain.
 */
public final class Layout {
  /** No longer token has one of these in it. */
  private static final String SEPARATORS = "(){}[];,";

  /** These also join the parts of numbers, and of {@code non-sealed}. */
  private static final String JOINERS = ".+-";

  private Layout() {}

  /** False means only that trees must decide. */
  public static boolean isTheOnlyDifference(String first, String second) {
    if (first.contains("\\u") || second.contains("\\u")) {
      return false; // An escape can end a comment or a string.
    }
    JavaTokens left = new JavaTokens(first);
    JavaTokens right = new JavaTokens(second);
    char previous = ';';
    while (true) {
      int leftEnd = left.end();
      int rightEnd = right.end();
      boolean more = left.nextCode();
      if (more != right.nextCode()) {
        return false;
      } else if (!more) {
        return true;
      }
      int length = left.end() - left.start();
      char current = first.charAt(left.start());
      boolean sameGap = (left.start() == leftEnd) == (right.start() == rightEnd);
      if (length != right.end() - right.start()
          || !first.regionMatches(left.start(), second, right.start(), length)
          || (!sameGap && mayJoin(previous, current))) {
        return false;
      }
      previous = current;
    }
  }

  /** Whether a gap between tokens that start with these characters may change what they are. */
  private static boolean mayJoin(char before, char after) {
    if (SEPARATORS.indexOf(before) >= 0 || SEPARATORS.indexOf(after) >= 0) {
      return false;
    }
    return JOINERS.indexOf(before) >= 0
        || JOINERS.indexOf(after) >= 0
        || !(Character.isJavaIdentifierPart(before) || Character.isJavaIdentifierPart(after));
  }
}
