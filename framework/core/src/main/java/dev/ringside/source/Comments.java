package dev.ringside.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.ringside.internal.syntax.JavaTokens;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives each comment of a file to the type, method or field that it stands before, in or just
 * after. So a comment moves with its member, and no other spelling of the code can disturb it.
 */
final class Comments {
  private static final Pattern FRAME =
      Pattern.compile("^/\\*+/$|^/\\*+|\\*+/$|(?<=[\\r\\n])\\h*\\*+(?!/)");

  private final ParsedFile file;
  private final IdentityHashMap<Tree, StringBuilder> byOwner = new IdentityHashMap<>();
  private final IdentityHashMap<Tree, NavigableMap<Integer, Tree>> membersByEnd =
      new IdentityHashMap<>();

  Comments(ParsedFile file) {
    this.file = file;
    int headerEnd =
        Stream.concat(
                Stream.ofNullable(file.unit().getPackage()), file.unit().getImports().stream())
            .mapToInt(file::end)
            .max()
            .orElse(0);
    String lastOpening = "";
    Tree lastOwner = file.unit();
    boolean isAtTheTop = true;
    for (JavaTokens tokens = new JavaTokens(file.text()); tokens.next(); ) {
      String opening = openingOf(tokens);
      if (!opening.isEmpty()) {
        // A licence is the file's, even where no package or import follows it.
        boolean isHeader = tokens.start() < headerEnd || (isAtTheTop && opening.equals("//"));
        Tree owner = isHeader ? file.unit() : ownerIn(file.unit(), tokens.start());
        // Behind an annotation or a modifier it documents nothing.
        boolean isInside = !owner.equals(file.unit()) && file.start(owner) < tokens.start();
        opening = isInside && opening.equals("/**") ? "//" : opening;
        StringBuilder words = byOwner.computeIfAbsent(owner, unused -> new StringBuilder());
        // Lines of comment that follow each other are one comment, however it is wrapped. Of two
        // Javadoc blocks, only the second documents anything.
        boolean goesOn =
            opening.equals(lastOpening) && owner.equals(lastOwner) && !opening.equals("/**");
        words.append(' ').append(goesOn ? "" : opening).append(' ').append(wordsOf(tokens));
        lastOwner = owner;
      }
      lastOpening = opening;
      isAtTheTop &= !opening.isEmpty();
    }
  }

  /** The node for the comments of a declaration, or for the file's own. */
  Node of(Tree owner) {
    StringBuilder words = byOwner.get(owner);
    return words == null
        ? Node.ABSENT
        : Node.leaf(Places.COMMENTS + words.toString().strip().replaceAll("\\s+", " "), null);
  }

  private Tree ownerIn(Tree parent, int offset) {
    NavigableMap<Integer, Tree> members = membersByEnd.computeIfAbsent(parent, this::membersOf);
    Map.Entry<Integer, Tree> before = members.floorEntry(offset);
    Map.Entry<Integer, Tree> after = members.higherEntry(offset);
    if (after != null && file.start(after.getValue()) < offset) {
      return ownerIn(after.getValue(), offset);
    }
    if (before != null
        && file.lineAt(before.getKey()) == file.lineAt(offset)
        && (after == null || file.lineAt(file.start(after.getValue())) > file.lineAt(offset))) {
      return before.getValue();
    }
    return after == null ? parent : after.getValue();
  }

  private NavigableMap<Integer, Tree> membersOf(Tree parent) {
    List<? extends Tree> all =
        parent instanceof ClassTree type
            ? type.getMembers()
            : parent instanceof CompilationUnitTree ? file.writtenAtTheTop() : List.of();
    NavigableMap<Integer, Tree> members = new TreeMap<>();
    all.stream()
        .filter(one ->
            one instanceof ClassTree || one instanceof MethodTree || one instanceof VariableTree)
        .filter(one -> file.start(one) >= 0 && file.end(one) >= 0)
        .forEach(one -> members.putIfAbsent(file.end(one), one));
    return members;
  }

  /** Tells documentation from other comments. Empty for code. */
  private static String openingOf(JavaTokens tokens) {
    return switch (tokens.kind()) {
      case LINE_COMMENT -> tokens.token().startsWith("///") ? "///" : "//";
      case BLOCK_COMMENT -> tokens.token().matches("(?s)/\\*\\*..+") ? "/**" : "//";
      default -> "";
    };
  }

  private static String wordsOf(JavaTokens comment) {
    return comment.kind() == JavaTokens.Kind.LINE_COMMENT
        ? comment.token().replaceFirst("^/+", "")
        : FRAME.matcher(comment.token()).replaceAll(" ");
  }
}
