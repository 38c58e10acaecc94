package dev.ringside.internal.variations;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.ringside.internal.syntax.JavaTokens;
import dev.ringside.source.Source;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A source with its tree, while the compiler that resolved it is alive. */
record ResolvedFile(Source source, String text, CompilationUnitTree unit, JavacTask task) {
  @Nullable Element elementAt(TreePath path) {
    return Trees.instance(task).getElement(path);
  }

  /** False for what the compiler has added, such as a default constructor. */
  boolean isWritten(@Nullable Tree tree) {
    return tree != null && spanOf(tree).start() >= 0 && spanOf(tree).end() > spanOf(tree).start();
  }

  Span spanOf(Tree tree) {
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    return new Span(
        source.path(),
        (int) positions.getStartPosition(unit, tree),
        (int) positions.getEndPosition(unit, tree));
  }

  String textOf(Span span) {
    return text.substring(span.start(), span.end());
  }

  /** What is left of a tree after the last of these parts. */
  Span after(Tree tree, Stream<? extends @Nullable Tree> parts) {
    Span whole = spanOf(tree);
    int start = parts.filter(this::isWritten).mapToInt(part -> spanOf(part).end()).max().orElse(0);
    return whole.between(Math.min(Math.max(start, whole.start()), whole.end()), whole.end());
  }

  /** Trees do not tell where their names and keywords are. */
  Optional<Span> find(String token, Span within) {
    for (JavaTokens tokens = new JavaTokens(textOf(within)); tokens.nextCode(); ) {
      if (tokens.is(token)) {
        return Optional.of(
            within.between(within.start() + tokens.start(), within.start() + tokens.end()));
      }
    }
    return Optional.empty();
  }
}
