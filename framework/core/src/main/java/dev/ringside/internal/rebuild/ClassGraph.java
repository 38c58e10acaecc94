package dev.ringside.internal.rebuild;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.ringside.internal.bytecode.ClassFiles;
import dev.ringside.internal.bytecode.ClassUses;
import dev.ringside.internal.recording.RecordedClass;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a build's classes depend on which, and what their sources are. */
final class ClassGraph {
  static final String MODULE_INFO = "module-info";
  static final String PACKAGE_INFO = "package-info";

  private final SetMultimap<String, String> classesBySource = LinkedHashMultimap.create();
  private final Map<String, RecordedClass> traced;
  private final SetMultimap<String, String> exposers = HashMultimap.create();
  private final SetMultimap<String, String> otherUsers = HashMultimap.create();
  private final SetMultimap<String, String> byPackage = HashMultimap.create();
  private final SetMultimap<String, String> constantUsers = HashMultimap.create();
  private final Set<String> withConstants = new HashSet<>();
  private final Set<String> sourceOnlyAnnotations = new HashSet<>();

  /**
   * What a change reaches.
   *
   * @param changed the classes that may look different to their users
   * @param all those, and the classes that only use them
   * @param reachesEverything why no class is safe, or null
   */
  record Reach(Set<String> changed, Set<String> all, @Nullable String reachesEverything) {}

  ClassGraph(Output output, Map<String, RecordedClass> traced) {
    this.traced = traced;
    for (RecordedClass one : traced.values()) {
      classesBySource.put(one.source(), one.name());
      one.constantsUsed().forEach(owner -> constantUsers.put(owner, one.name()));
      one.constantsPassedOn().forEach(owner -> exposers.put(owner, one.name()));
    }
    for (OutputFile file : output.files().values()) {
      file.className().ifPresent(name -> add(name, file.content().bytes()));
    }
  }

  /**
   * The notes of earlier builds, without those on removed classes and with those of a new build.
   */
  static Map<String, RecordedClass> updated(
      Map<String, RecordedClass> traced, Output kept, Compilation result) {
    Map<String, RecordedClass> now = new HashMap<>(traced);
    now.keySet().removeIf(name -> !kept.files().containsKey(OutputFile.nameOfClass(name)));
    result.recording().classes().forEach(one -> now.put(one.name(), one));
    return now;
  }

  /** Of a source that has not been compiled, the class that its path suggests. */
  Set<String> classesOf(String source) {
    return classesBySource.containsKey(source)
        ? classesBySource.get(source)
        : Set.of(source.replaceFirst("\\.java$", "").replace('/', '.'));
  }

  String sourceOf(String className) {
    return sourceOf(className, traced);
  }

  /** Of a class that has not been compiled, the path that its name suggests. */
  static String sourceOf(String className, Map<String, RecordedClass> traced) {
    RecordedClass known = traced.get(className);
    return known != null ? known.source() : className.replace('.', '/') + ".java";
  }

  /** A change passes on through what a class shows to others, and to those that the tool adds. */
  Reach reachOf(Collection<String> classes, Function<String, Set<String>> alsoChanged) {
    Set<String> changed = new LinkedHashSet<>();
    Set<String> all = new LinkedHashSet<>();
    for (Deque<String> open = new ArrayDeque<>(classes); !open.isEmpty(); ) {
      String name = open.remove();
      if (name.equals(MODULE_INFO)) {
        return new Reach(changed, all, "module-info.java has changed");
      } else if (sourceOnlyAnnotations.contains(name)) {
        return new Reach(
            changed,
            all,
            "the change reaches @" + Phrases.simpleName(name) + ", which has SOURCE retention");
      } else if (changed.add(name)) {
        all.add(name);
        all.addAll(otherUsers.get(name));
        all.addAll(constantUsers.get(name));
        open.addAll(
            name.endsWith(PACKAGE_INFO) ? byPackage.get(packageOf(name)) : exposers.get(name));
        open.addAll(alsoChanged.apply(name));
      }
    }
    return new Reach(changed, all, null);
  }

  /** The classes that use one with the simple name of any of these, which may now hide it. */
  Set<String> usersOfNamesakes(Collection<String> classes) {
    Set<String> simpleNames = classes.stream().map(ClassGraph::simpleNameOf).collect(toSet());
    return Stream.concat(exposers.entries().stream(), otherUsers.entries().stream())
        .filter(use -> simpleNames.contains(simpleNameOf(use.getKey())))
        .map(Map.Entry::getValue)
        .collect(toSet());
  }

  boolean knows(String className) {
    return traced.containsKey(className);
  }

  Set<String> usersOfConstantsOf(String className) {
    return constantUsers.get(className);
  }

  /** Those that use its constants and declare some, even without the words static and final. */
  Set<String> relaysOf(String className) {
    return Sets.intersection(constantUsers.get(className), withConstants);
  }

  private static String simpleNameOf(String className) {
    return className.substring(packageOf(className).length());
  }

  private void add(String name, byte[] bytes) {
    if (!ClassFiles.isOne(bytes)) {
      return;
    }
    ClassUses uses = ClassUses.of(bytes);
    byPackage.put(packageOf(name), name);
    uses.exposed().forEach(used -> exposers.put(used, name));
    uses.hidden().forEach(used -> otherUsers.put(used, name));
    if (uses.showsConstants()) {
      withConstants.add(name);
    }
    if (uses.isSourceOnlyAnnotation()) {
      sourceOnlyAnnotations.add(name);
    }
  }

  private static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('.') + 1);
  }
}
