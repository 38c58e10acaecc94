package dev.ringside.source;

import static dev.ringside.source.NodeLines.gap;
import static dev.ringside.source.NodeLines.point;
import static dev.ringside.source.NodeLines.whole;
import static java.util.stream.Collectors.toMap;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import dev.ringside.internal.lazy.Lazy;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks two trees of nodes and reports the smallest places at which they differ. */
final class NodeDiff {
  /**
   * Where the walk is.
   *
   * @param name null if this step is too small to name
   * @param partial whether lists of members below may hold more than is expected
   */
  private record Step(
      @Nullable Step outer,
      @Nullable String name,
      @Nullable Tree expected,
      @Nullable Tree actual,
      boolean partial) {

    Step into(Node expectedNode, Node actualNode) {
      if (expectedNode.tree == null && actualNode.tree == null) {
        return this;
      }
      Node named = expectedNode.tree != null ? expectedNode : actualNode;
      return new Step(
          this,
          Places.name(named),
          expectedNode.tree != null ? expectedNode.tree : expected,
          actualNode.tree != null ? actualNode.tree : actual,
          partial && named.tree instanceof ClassTree);
    }

    String place() {
      Deque<String> names = new ArrayDeque<>();
      for (Step step = this; step != null; step = step.outer) {
        if (step.name != null) {
          names.addFirst(step.name);
        }
      }
      List<String> all = List.copyOf(names);
      return all.isEmpty()
          ? "file"
          : all.size() <= 8
              ? String.join(" > ", all)
              : String.join(" > ", all.subList(0, 4))
                  + " > ... > "
                  + String.join(" > ", all.subList(all.size() - 3, all.size()));
    }
  }

  private final ParsedFile expectedFile;
  private final ParsedFile actualFile;
  private final DifferenceBuilder difference;
  private final Supplier<FileIndex> actualIndex;

  NodeDiff(ParsedFile expectedFile, ParsedFile actualFile, DifferenceBuilder difference) {
    this.expectedFile = expectedFile;
    this.actualFile = actualFile;
    this.difference = difference;
    this.actualIndex = Lazy.of(() -> new FileIndex(actualFile));
  }

  void compareFiles(Node expected, Node actual, boolean partial) {
    compare(expected, actual, new Step(null, null, null, null, partial));
  }

  /** Looks for the constants and members of one type in another, whatever their headers. */
  void findMembers(Node expectedType, Node actualType) {
    Step step = new Step(null, null, null, null, true).into(expectedType, actualType);
    List<Node> expected = expectedType.memberLists();
    List<Node> actual = actualType.memberLists();
    for (int i = 0; i < expected.size(); i++) {
      compare(expected.get(i), actual.get(i), step);
    }
  }

  private void compare(Node expected, Node actual, Step outer) {
    if (difference.isFull() || expected.equals(actual)) {
      return;
    }
    if (expected.label.equals(Node.COMMENTED) && actual.label.equals(Node.COMMENTED)) {
      // Other comments are mostly another Javadoc too, which is no second difference.
      int part = expected.children.get(0).equals(actual.children.get(0)) ? 1 : 0;
      compare(expected.children.get(part), actual.children.get(part), outer);
      return;
    }
    Step step = outer.into(expected, actual);
    if (expected.label.startsWith(Places.JAVADOC) || actual.label.startsWith(Places.JAVADOC)) {
      reportWords("Javadoc", expected, actual, step);
    } else if (expected.label.startsWith(Places.COMMENTS)
        || actual.label.startsWith(Places.COMMENTS)) {
      reportWords("comments", expected, actual, step);
    } else if (expected.label.startsWith(Places.ORDER)) {
      difference.add(
          step.place(),
          InitializationOrder.DIFFERS,
          point(expectedFile, step.expected()),
          point(actualFile, step.actual()));
    } else if (!expected.label.equals(actual.label)) {
      reportChange(expected, actual, step);
    } else if (step.partial() && expected.label.equals(Node.MEMBERS)) {
      findAll(expected.children, actual.children, step);
    } else if (expected.isList()) {
      new Alignment(expected, actual, step).run();
    } else {
      for (int i = 0; i < expected.children.size(); i++) {
        compare(expected.children.get(i), actual.children.get(i), step);
      }
    }
  }

  private void findAll(List<Node> expected, List<Node> actual, Step step) {
    Map<String, Deque<Integer>> positions = positions(actual);
    Map<Tree, Node> found = new LinkedHashMap<>();
    int previous = -1;
    for (Node member : expected) {
      Integer match =
          take(positions.getOrDefault(member.pairingKey(), new ArrayDeque<>()), previous);
      if (match != null) {
        previous = member.tree instanceof BlockTree ? match : previous;
        found.put(actual.get(match).tree, member);
        compare(member, actual.get(match), step);
      } else if (!difference.isFull()) {
        List<String> overloads =
            actual.stream()
                .filter(other -> Places.sameName(member, other))
                .map(Places::name)
                .toList();
        String what =
            overloads.isEmpty() ? "" : "; there is only " + String.join(" and ", overloads);
        reportMissing(member, null, step, what);
      }
    }
    if (step.actual() instanceof ClassTree type && !difference.isFull()) {
      compareOrder(found, type, step);
    }
  }

  /** Of several equal blocks, takes one that follows the previous block if there is one. */
  private static @Nullable Integer take(Deque<Integer> positions, int previous) {
    Integer position =
        positions.stream().filter(one -> one > previous).findFirst().orElse(positions.peek());
    positions.remove(position);
    return position;
  }

  /**
   * Reports the first member that is out of an order with a meaning.
   *
   * @param found the expected node for each of the type's members that has one, in expected order
   */
  private void compareOrder(Map<Tree, Node> found, ClassTree type, Step step) {
    List<Tree> wanted = List.copyOf(found.keySet());
    List<? extends Tree> declared = type.getMembers().stream().filter(found::containsKey).toList();
    if (wanted.equals(declared)) {
      return;
    }
    boolean areConstants = new HiddenSyntax(actualFile).isEnumConstant(wanted.get(0));
    Function<List<? extends Tree>, Map<Tree, ?>> places =
        order ->
            areConstants
                ? IntStream.range(0, order.size()).boxed().collect(toMap(order::get, i -> i))
                : InitializationOrder.counts(order, type, actualIndex.get());
    Map<Tree, ?> expected = places.apply(wanted);
    Map<Tree, ?> actual = places.apply(declared);
    for (Map.Entry<Tree, Node> pair : found.entrySet()) {
      if (!Objects.equals(expected.get(pair.getKey()), actual.get(pair.getKey()))) {
        difference.add(
            step.into(pair.getValue(), Node.ABSENT).place(),
            areConstants
                ? "is in another place among the enum's constants"
                : InitializationOrder.DIFFERS,
            point(expectedFile, pair.getValue().tree),
            point(actualFile, pair.getKey()));
        return;
      }
    }
  }

  private static Map<String, Deque<Integer>> positions(List<Node> nodes) {
    Map<String, Deque<Integer>> positions = new HashMap<>();
    for (int i = 0; i < nodes.size(); i++) {
      positions.computeIfAbsent(nodes.get(i).pairingKey(), key -> new ArrayDeque<>()).add(i);
    }
    return positions;
  }

  /** Pairs two lists up in one pass, so that one item more, less or elsewhere is one difference. */
  private final class Alignment {
    private final Side expected;
    private final Side actual;
    private final boolean ofMembers;
    private final Step step;

    Alignment(Node expectedList, Node actualList, Step step) {
      this.expected = new Side(expectedList.children);
      this.actual = new Side(actualList.children);
      this.ofMembers = expectedList.label.equals(Node.MEMBERS);
      this.step = step;
    }

    void run() {
      while (!difference.isFull() && (expected.next() != null || actual.next() != null)) {
        Node left = expected.next();
        Node right = actual.next();
        boolean missing = left != null && expected.count(left) > actual.count(left);
        boolean extra = right != null && actual.count(right) > expected.count(right);
        if (left != null
            && right != null
            && (left.pairingKey().equals(right.pairingKey())
                || (missing && extra && Places.areVersions(left, right, ofMembers)))) {
          compare(expected.take(left), actual.take(right), step);
        } else if (left != null && missing) {
          reportMissing(expected.take(left), right, step, "");
        } else if (right != null && extra) {
          reportExtra(left, actual.take(right), step);
        } else if (left != null && right != null) {
          Node moved = expected.distanceTo(right) >= actual.distanceTo(left) ? right : left;
          reportMove(expected.take(moved), actual.take(moved));
        }
      }
    }

    private void reportMove(Node left, Node right) {
      boolean isNamedByItsPlace = Places.name(left) != null || left.tree == null;
      difference.add(
          step.into(left, right).place(),
          (isNamedByItsPlace ? "" : NodeLines.quoted(expectedFile, left) + " ")
              + "is in another place",
          point(expectedFile, left.tree),
          point(actualFile, right.tree));
      compare(left, right, step);
    }
  }

  /** The items of a list that are not yet paired. */
  private static final class Side {
    private final List<Node> items;
    private final Map<String, Deque<Integer>> positions;
    private final boolean[] taken;
    private int first;

    Side(List<Node> items) {
      this.items = items;
      this.positions = positions(items);
      this.taken = new boolean[items.size()];
    }

    @Nullable Node next() {
      while (first < taken.length && taken[first]) {
        first++;
      }
      return first < taken.length ? items.get(first) : null;
    }

    int count(Node like) {
      return positionsOf(like).size();
    }

    int distanceTo(Node like) {
      return positionsOf(like).element() - first;
    }

    Node take(Node like) {
      int position = positionsOf(like).remove();
      taken[position] = true;
      return items.get(position);
    }

    private Deque<Integer> positionsOf(Node like) {
      return positions.computeIfAbsent(like.pairingKey(), key -> new ArrayDeque<>());
    }
  }

  private void reportChange(Node expected, Node actual, Step step) {
    Lines left = point(expectedFile, step.expected());
    Lines right = point(actualFile, step.actual());
    String what = TextComparison.invisibleCause(expected.label, actual.label).orElse("differs");
    if (expected.equals(Node.ABSENT)) {
      what = Places.name(actual) == null ? "has an unexpected part" : "unexpected";
    } else if (actual.equals(Node.ABSENT)) {
      what = Places.name(expected) == null ? "lacks a part" : "missing";
    }
    difference.add(step.place(), what, left, right);
  }

  private void reportWords(String part, Node expected, Node actual, Step step) {
    int column = Arrays.mismatch(words(expected).toCharArray(), words(actual).toCharArray());
    difference.add(
        step.place() + " > " + part,
        "differs",
        new Lines(point(expectedFile, step.expected()).line(), List.of(words(expected)), column),
        new Lines(point(actualFile, step.actual()).line(), List.of(words(actual)), column));
  }

  private static String words(Node javadoc) {
    return javadoc.equals(Node.ABSENT)
        ? "(none)"
        : javadoc.label.substring(javadoc.label.indexOf(' ') + 1);
  }

  /**
   * Says that an unnamed item is a statement. Its place has the name of the method around it, which
   * would otherwise seem to be what is missing or unexpected.
   */
  private static String statementSuffix(Node item) {
    return item.tree instanceof StatementTree && Places.name(item) == null ? " statement" : "";
  }

  private void reportMissing(Node item, @Nullable Node next, Step step, String detail) {
    difference.add(
        step.into(item, Node.ABSENT).place(),
        "missing" + statementSuffix(item) + detail,
        whole(expectedFile, item, step.expected()),
        gap(actualFile, item, next, step.actual()));
  }

  private void reportExtra(@Nullable Node next, Node item, Step step) {
    difference.add(
        step.into(Node.ABSENT, item).place(),
        "unexpected" + statementSuffix(item),
        gap(expectedFile, item, next, step.expected()),
        whole(actualFile, item, step.actual()));
  }
}
