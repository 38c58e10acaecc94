package dev.ringside.internal.syntax;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Estimates without a parser how deep the syntax tree of a Java text is. Each operator, dot or pair
 * of brackets within one statement counts as a level, so the estimate is rather too high than too
 * low.
 */
public final class Nesting {
  /** The text between two matching brackets: a list of statements, members or arguments. */
  private static final class Group {
    private int deepestItem;
    private int levelsOfThisItem;
    private int deepestGroupInThisItem;
    private int openAngleBrackets;

    int depth() {
      return Math.max(deepestItem, levelsOfThisItem + deepestGroupInThisItem);
    }

    void endItem() {
      deepestItem = depth();
      levelsOfThisItem = 0;
      deepestGroupInThisItem = 0;
      openAngleBrackets = 0;
    }
  }

  private final Deque<Group> outerGroups = new ArrayDeque<>();
  private Group group = new Group();

  private Nesting() {}

  public static int depthOf(String text) {
    Nesting nesting = new Nesting();
    char previous = ' ';
    for (JavaTokens tokens = new JavaTokens(text); tokens.nextCode(); ) {
      if (nesting.startsAnItem(previous, tokens)) {
        nesting.group.endItem();
      }
      previous = text.charAt(tokens.start());
      if (tokens.kind() == JavaTokens.Kind.SYMBOL || tokens.is("do")) {
        nesting.count(previous);
      }
    }
    while (!nesting.outerGroups.isEmpty()) {
      nesting.closeGroup();
    }
    return nesting.group.depth();
  }

  private boolean startsAnItem(char previous, JavaTokens token) {
    return switch (previous) {
      case ',' -> group.openAngleBrackets == 0;
      case ';' -> !token.is("else");
      // An expression can go on after a brace, as in: new Object() {}.toString()
      case '}' ->
          token.is("@")
              || (token.kind() == JavaTokens.Kind.WORD
                  && !token.is("else")
                  && !token.is("instanceof"));
      default -> false;
    };
  }

  private void count(char symbol) {
    switch (symbol) {
      case '(', '[', '{' -> {
        group.levelsOfThisItem++;
        outerGroups.push(group);
        group = new Group();
      }
      case ')', ']', '}' -> closeGroup();
      case '<' -> {
        group.levelsOfThisItem++;
        group.openAngleBrackets++;
      }
      case '>' -> {
        group.levelsOfThisItem++;
        group.openAngleBrackets = Math.max(0, group.openAngleBrackets - 1);
      }
      case ',', ';' -> {}
      default -> group.levelsOfThisItem++;
    }
  }

  private void closeGroup() {
    if (!outerGroups.isEmpty()) {
      int inner = group.depth();
      group = outerGroups.pop();
      group.deepestGroupInThisItem = Math.max(group.deepestGroupInThisItem, inner);
    }
  }
}
