package dev.ringside.source;

import com.sun.source.tree.Tree;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The parts of any tree, found through its interface, so that newer syntax is covered too. */
final class Accessors {
  /** These repeat what another accessor gives. */
  private static final Set<String> REDUNDANT =
      Set.of("Tree.getKind", "CaseTree.getExpression", "CaseTree.getExpressions");

  private static final Map<Tree.Kind, List<Method>> BY_KIND = new ConcurrentHashMap<>();

  private Accessors() {}

  static List<Method> of(Tree.Kind kind) {
    return BY_KIND.computeIfAbsent(kind, Accessors::find);
  }

  static @Nullable Object read(Method accessor, Tree tree) {
    try {
      return accessor.invoke(tree);
    } catch (InvocationTargetException | IllegalAccessException e) {
      throw new IllegalStateException("Cannot read " + accessor, e);
    }
  }

  private static List<Method> find(Tree.Kind kind) {
    if (kind.asInterface() == null) {
      throw new IllegalStateException("This JDK's tree API does not reveal syntax of kind " + kind);
    }
    return Arrays.stream(kind.asInterface().getMethods())
        .filter(method -> method.getParameterCount() == 0)
        .filter(m -> !REDUNDANT.contains(m.getDeclaringClass().getSimpleName() + "." + m.getName()))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }
}
