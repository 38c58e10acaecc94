package dev.ringside.junit;

import static java.util.stream.Collectors.joining;

import dev.ringside.audit.Check;
import dev.ringside.internal.accepted.AcceptedFile;
import dev.ringside.internal.sourcetree.SourceTree;
import dev.ringside.internal.text.Phrases;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.AssertionFailedError;

/** A file of accepted findings whose audits are named after tests. */
record AcceptedByTests(Path file) {
  private static final Pattern CLASS_INVOCATION =
      Pattern.compile("class-template-invocation:#(\\d+)");

  static AcceptedByTests in(String resource) {
    return new AcceptedByTests(
        SourceTree.folderFor(resource)
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "The file "
                        + resource
                        + " was not found in a source tree. Name the folder of the test"
                        + " resources with -Dringside.resources=path.")));
  }

  /** The class, the method, and the case and the cell of the matrix if there are several. */
  static String nameOf(Setup setup, ExtensionContext context) {
    boolean runsOnce = setup.test().orElseThrow().cases().isEmpty() && setup.variants().size() == 1;
    return methodOf(setup)
        + (runsOnce ? "" : ": " + context.getDisplayName())
        + CLASS_INVOCATION
            .matcher(context.getUniqueId())
            .results()
            .map(invocation -> " (" + invocation.group(1) + ")")
            .collect(joining());
  }

  /**
   * No audit notices that its own test or case is gone, so the others of its class do. They go by
   * what the class declares, since this run may have left some of its tests out.
   */
  void requireNoOrphansOf(Setup setup) {
    AcceptedFile accepted =
        new AcceptedFile(file, Stream.of(Check.values()).map(Check::name).toList());
    Pattern ofThisClass = Pattern.compile(Pattern.quote(classOf(setup)) + "\\.[^. ]+( .*)?");
    List<String> names = accepted.audits().stream().filter(ofThisClass.asMatchPredicate()).toList();
    if (names.isEmpty()) {
      return;
    }
    List<String> declared =
        setup
            .ofTheClass()
            .ownTests()
            .filter(this::isUsedBy)
            .flatMap(AcceptedByTests::namesOf)
            .toList();
    List<String> orphans =
        names.stream()
            .filter(name -> declared.stream().noneMatch(one -> isRunOf(one, name)))
            .toList();
    if (AcceptedFile.acceptsToday()) {
      orphans.forEach(accepted::drop);
    } else if (!orphans.isEmpty()) {
      throw new AssertionFailedError(
          file
              + " accepts findings of "
              + Phrases.list(orphans)
              + ", but no such test or case is audited. Rename that heading, or run with -D"
              + AcceptedFile.FLAG
              + "=true to remove it.");
    }
  }

  private boolean isUsedBy(Setup test) {
    return test.nearest(Audited.class)
        .map(Audited::accepted)
        .filter(resource -> !resource.isEmpty() && in(resource).equals(this))
        .isPresent();
  }

  private static Stream<String> namesOf(Setup test) {
    String cases = test.test().orElseThrow().cases();
    return cases.isEmpty()
        ? Stream.of(methodOf(test))
        : CasesFolder.named(cases).cases().stream()
            .map(one -> AcceptedFile.spelt(methodOf(test) + ": " + one.name()));
  }

  private static boolean isRunOf(String declared, String name) {
    return name.equals(declared)
        || Stream.of(": ", " [", " (").anyMatch(more -> name.startsWith(declared + more));
  }

  private static String methodOf(Setup setup) {
    return classOf(setup) + "." + setup.method().orElseThrow().getName();
  }

  private static String classOf(Setup setup) {
    return setup.classes().get(0).getName();
  }
}
