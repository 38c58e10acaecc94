package dev.ringside.source;

import dev.ringside.internal.syntax.JavaTokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Replaces each match of a mask, in the texts of one comparison, with the same placeholder. */
final class Masks {
  private record Comment(int contentEnd, JavaTokens.Kind kind) {}

  private final List<Pattern> patterns;

  /** Valid as an expression, in a name, in a string and in a comment. No text has it already. */
  private final String placeholder;

  Masks(List<Pattern> patterns, List<String> texts) {
    this.patterns = patterns;
    String name = "_masked_";
    for (int i = 2; !patterns.isEmpty() && occursIn(texts, name); i++) {
      name = "_masked" + i + "_";
    }
    placeholder = name;
  }

  String inText(String text) {
    return replace(text, new TreeMap<>());
  }

  String inJava(String text) {
    return patterns.isEmpty() ? text : replace(text, commentsOf(text));
  }

  /** Each pattern sees the text as it was written, and never another's placeholder. */
  private String replace(String text, NavigableMap<Integer, Comment> comments) {
    List<MatchResult> matches = new ArrayList<>();
    patterns.forEach(pattern -> pattern.matcher(text).results().forEach(matches::add));
    matches.sort(Comparator.comparingInt(MatchResult::start));
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (MatchResult match : matches) {
      if (match.start() >= done) {
        masked.append(text, done, match.start()).append(placeholder);
      }
      done = Math.max(done, endOf(match, comments));
    }
    return masked.append(text, done, text.length()).toString();
  }

  /** A match that took a comment's end away would turn the code after it into a comment. */
  private static int endOf(MatchResult match, NavigableMap<Integer, Comment> comments) {
    Map.Entry<Integer, Comment> first = comments.lowerEntry(match.start() - 1);
    if (first == null || first.getValue().contentEnd() < match.start()) {
      return match.end();
    }
    Comment last = Objects.requireNonNull(comments.lowerEntry(match.end() - 1)).getValue();
    boolean endsInAComment =
        match.end() <= last.contentEnd() && last.kind() == first.getValue().kind();
    return endsInAComment ? match.end() : first.getValue().contentEnd();
  }

  private static NavigableMap<Integer, Comment> commentsOf(String text) {
    NavigableMap<Integer, Comment> comments = new TreeMap<>();
    for (JavaTokens tokens = new JavaTokens(text); tokens.next(); ) {
      if (tokens.kind() == JavaTokens.Kind.LINE_COMMENT) {
        comments.put(tokens.start(), new Comment(tokens.end(), tokens.kind()));
      } else if (tokens.kind() == JavaTokens.Kind.BLOCK_COMMENT) {
        comments.put(tokens.start(), new Comment(tokens.end() - "*/".length(), tokens.kind()));
      }
    }
    return comments;
  }

  private static boolean occursIn(List<String> texts, String name) {
    return texts.stream().anyMatch(text -> text.contains(name));
  }
}
