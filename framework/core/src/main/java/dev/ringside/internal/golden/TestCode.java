package dev.ringside.internal.golden;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * How the classes, methods and fields of a module's compiled tests refer to each other. A member's
 * name is that of its class, a dot and its own.
 */
final class TestCode {
  private final Multimap<String, String> supertypes = LinkedHashMultimap.create();
  private final Multimap<String, String> subtypes = HashMultimap.create();
  private final Map<String, String> enclosing = new HashMap<>();
  private final Set<String> concrete = new HashSet<>();
  private final Set<String> members = new HashSet<>();
  private final Set<String> tests = new HashSet<>();

  /** By the member as the user spells it, which may be with a subclass's name. */
  private final Multimap<String, String> users = HashMultimap.create();

  void addClass(String name, List<String> parents, boolean isConcrete) {
    supertypes.putAll(name, parents);
    parents.forEach(parent -> subtypes.put(parent, name));
    if (isConcrete) {
      concrete.add(name);
    }
  }

  void addInnerClass(String name, String outer) {
    enclosing.put(name, outer);
  }

  void addMember(String member) {
    members.add(member);
  }

  void addTest(String method) {
    tests.add(method);
  }

  void addUse(String user, String member) {
    if (!user.equals(member)) {
      users.put(member, user);
    }
  }

  /** The tests that reach these members. A method that nothing calls counts as a test. */
  Set<String> testsReaching(Collection<String> reached) {
    Set<String> found = new TreeSet<>();
    for (String member : Traverser.forGraph(this::usersOf).breadthFirst(reached)) {
      if (tests.contains(member) || usersOf(member).isEmpty()) {
        found.add(member);
      }
    }
    return found;
  }

  /** The classes that can run a method: its own, and those that inherit it. */
  List<String> classesRunning(String method) {
    return classesHaving(method).stream().filter(concrete::contains).sorted().toList();
  }

  /** A class and its supertypes, and then the same for those that enclose it. */
  List<String> surroundingsOf(String type) {
    List<String> types = new ArrayList<>();
    for (String at = type; at != null; at = enclosing.get(at)) {
      Traverser.<String>forGraph(supertypes::get).depthFirstPreOrder(at).forEach(types::add);
    }
    return types;
  }

  /** The member that a simple name stands for in a class. */
  String resolve(String type, String name) {
    return surroundingsOf(type).stream()
        .map(owner -> owner + "." + name)
        .filter(members::contains)
        .findFirst()
        .orElse(name);
  }

  static String simpleNameOf(String member) {
    return member.substring(member.lastIndexOf('.') + 1);
  }

  private List<String> usersOf(String member) {
    return classesHaving(member).stream()
        .flatMap(type -> users.get(type + "." + simpleNameOf(member)).stream())
        .toList();
  }

  private List<String> classesHaving(String member) {
    String name = "." + simpleNameOf(member);
    List<String> types = new ArrayList<>();
    Traverser.<String>forGraph(type ->
            subtypes.get(type).stream().filter(sub -> !members.contains(sub + name)).toList())
        .breadthFirst(member.substring(0, Math.max(0, member.length() - name.length())))
        .forEach(types::add);
    return types;
  }
}
