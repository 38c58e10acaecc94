package dev.ringside.internal.expect;

import static java.util.stream.Collectors.toCollection;

import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.markers.Reporters;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Round;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds what a test names. An unknown name is a failure, so that a typo cannot make an assertion
 * such as wasNotOffered pass.
 */
public record Lookup(Compilation compilation) {
  /** The names by which processors, annotations and services given as classes are looked up. */
  public static String[] namesOf(Class<?>... types) {
    return Arrays.stream(types).map(Class::getName).toArray(String[]::new);
  }

  ProcessorInfo processor(String name) {
    List<ProcessorInfo> all = compilation.processors();
    List<ProcessorInfo> found = all.stream().filter(p -> Reporters.isCalled(p.id(), name)).toList();
    if (found.size() > 1) {
      List<ProcessorId> ids = found.stream().map(ProcessorInfo::id).toList();
      throw new Unmet(
          "There is more than one " + name + ". Name one of " + Phrases.list(ids) + ".",
          compilation);
    }
    if (found.isEmpty()) {
      List<String> names = all.stream().map(processor -> processor.id().name()).toList();
      throw new Unmet(
          "There is no processor "
              + name
              + " in this compilation."
              + NearNames.hint(name, names)
              + " Its processors: "
              + Phrases.list(names)
              + ".",
          compilation);
    }
    return found.get(0);
  }

  Round round(int number) {
    int count = compilation.rounds().size();
    if (number < 1 || number > count) {
      throw new Unmet(
          "There is no round "
              + number
              + ": the compilation had "
              + Phrases.count(count, "round")
              + (number < 1 ? ", counted from 1." : "."),
          compilation);
    }
    return compilation.rounds().get(number - 1);
  }

  /** The qualified names of annotations that were present in some round. */
  Set<String> annotations(String... names) {
    requireSome(names, "annotation");
    return Arrays.stream(names).map(this::annotation).collect(toCollection(TreeSet::new));
  }

  static void requireSome(Object[] items, String noun) {
    if (items.length == 0) {
      throw new IllegalArgumentException("Name at least one " + noun + ".");
    }
  }

  String annotation(String name) {
    Set<String> present = new TreeSet<>();
    compilation.rounds().forEach(round -> present.addAll(round.annotations()));
    String wanted = name.startsWith("@") ? name.substring(1) : name;
    List<String> found =
        present.stream()
            .filter(full -> isSameClass(full, wanted) || Phrases.simpleName(full).equals(wanted))
            .toList();
    if (found.size() > 1 && !found.contains(wanted)) {
      throw new Unmet(
          "@" + wanted + " is ambiguous. Name one of " + Phrases.list(found) + ".", compilation);
    }
    if (found.isEmpty()) {
      throw new Unmet(
          "@"
              + wanted.replace('$', '.')
              + " was present in no round, so no processor could be offered it."
              + NearNames.hint(wanted, present),
          compilation);
    }
    return found.contains(wanted) ? wanted : found.get(0);
  }

  private static boolean isSameClass(String first, String second) {
    return first.replace('$', '.').equals(second.replace('$', '.'));
  }
}
