package dev.ringside.internal.variations;

import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Changes to texts. One that starts inside a stretch that another replaces has no effect. */
final class Edits {
  private record Edit(Span span, String text) {
    /** At one place a removal swallows an insertion, and that comes before a replacement. */
    int rank() {
      return text.isEmpty() ? 0 : span.start() == span.end() ? 1 : 2;
    }
  }

  private static final Comparator<Edit> IN_ORDER =
      Comparator.<Edit>comparingInt(edit -> edit.span().start())
          .thenComparingInt(Edit::rank)
          .thenComparingInt(edit -> -edit.span().end());

  private final Map<String, List<Edit>> byFile = new HashMap<>();

  void replace(Span span, String text) {
    byFile.computeIfAbsent(span.file(), file -> new ArrayList<>()).add(new Edit(span, text));
  }

  void remove(Span span) {
    replace(span, "");
  }

  /** Removes items of a list, with their commas. */
  void removeFrom(List<Span> list, Predicate<Span> goes) {
    boolean laterOneStays = false;
    for (int i = list.size() - 1; i >= 0; i--) {
      Span item = list.get(i);
      if (!goes.test(item)) {
        laterOneStays = true;
      } else if (laterOneStays) {
        remove(item.between(item.start(), list.get(i + 1).start()));
      } else {
        remove(item.between(i == 0 ? item.start() : list.get(i - 1).end(), item.end()));
      }
    }
  }

  void addAll(Edits others) {
    others.byFile.values().forEach(all -> all.forEach(edit -> replace(edit.span(), edit.text())));
  }

  Edits copyFor(String file) {
    Edits copy = new Edits();
    copy.byFile.put(file, new ArrayList<>(byFile.getOrDefault(file, List.of())));
    return copy;
  }

  boolean covers(Span span) {
    return byFile.getOrDefault(span.file(), List.of()).stream()
        .anyMatch(edit -> edit.span().holds(span));
  }

  String applyTo(Source source) {
    String text = source.text();
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Edit edit :
        byFile.getOrDefault(source.path(), List.of()).stream().sorted(IN_ORDER).toList()) {
      if (edit.span().start() >= done) {
        result.append(text, done, edit.span().start()).append(edit.text());
        done = edit.span().end();
      }
    }
    return result.append(text, done, text.length()).toString();
  }
}
