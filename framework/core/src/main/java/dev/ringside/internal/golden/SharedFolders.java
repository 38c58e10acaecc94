package dev.ringside.internal.golden;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the compiled tests of a module that have the same golden folder. */
final class SharedFolders {
  private final TestCode code;
  private final DeclaredSettings settings;
  private final Function<String, Set<String>> goldenUsers;

  /** The methods and fields that hold each string. */
  private final Multimap<String, String> holders = HashMultimap.create();

  /** The methods that check a golden folder whose name does not stand in the call. */
  private final Set<String> indirectChecks = new HashSet<>();

  private @Nullable Set<String> testsWithIndirectChecks;
  private final Map<String, List<String>> methodsByCases = new HashMap<>();

  SharedFolders(
      TestCode code, DeclaredSettings settings, Function<String, Set<String>> goldenUsers) {
    this.code = code;
    this.settings = settings;
    this.goldenUsers = goldenUsers;
  }

  void addString(String text, String holder) {
    holders.put(text, holder);
  }

  void addIndirectCheck(String method) {
    indirectChecks.add(method);
  }

  /**
   * Sentences that say which other tests have this golden folder, through helpers and fields too.
   */
  List<String> sharing(String name, UpdatingTest test) {
    if (testsWithIndirectChecks == null) {
      testsWithIndirectChecks = code.testsReaching(indirectChecks);
    }
    Set<String> users = code.testsReaching(goldenUsers.apply(name));
    users.addAll(Sets.intersection(code.testsReaching(holders.get(name)), testsWithIndirectChecks));
    Set<String> own = new HashSet<>(test.methods());
    // The method that made a dynamic test is no longer on the stack when that runs.
    Set<String> callers = code.testsReaching(own);
    if (callers.size() == 1) {
      own.addAll(callers);
    }
    return own.containsAll(users)
        ? differingRuns(users, name)
        : Sets.difference(users, own).stream()
            .map(user -> user + " uses this folder too.")
            .toList();
  }

  /** Several tests may share a case's expected/, as long as they declare the same settings. */
  List<String> sharingOfCase(String expected) {
    String caseFolder = parentOf(expected);
    Set<String> users =
        new TreeSet<>(
            methodsByCases.computeIfAbsent(
                parentOf(caseFolder), cases -> settings.methodsWith("cases", cases)));
    goldenUsers.apply(expected).stream().filter(settings::isProcessorTest).forEach(users::add);
    return differingRuns(users, caseFolder);
  }

  private List<String> differingRuns(Collection<String> methods, String ownFolder) {
    Map<List<String>, String> runs = new LinkedHashMap<>();
    for (String method : methods) {
      for (String type : code.classesRunning(method)) {
        // What a plain test compiles is not declared, so each class may give it something else.
        runs.putIfAbsent(
            settings.isProcessorTest(method) ? settings.of(type, method, ownFolder) : List.of(type),
            type + "." + TestCode.simpleNameOf(method));
      }
    }
    return runs.size() < 2
        ? List.of()
        : List.of(
            String.join(" and ", runs.values())
                + " use this folder, and may differ in their processors, options or sources.");
  }

  private static String parentOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }
}
