package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.LibraryUses;
import dev.ringside.internal.variations.LibraryUses.Use;
import dev.ringside.internal.variations.Resolver;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells which of a test's libraries the processor's users have too. */
final class UsersClassPath {
  /**
   * A type that generated code names, and that users lack.
   *
   * @param canBeTakenAway false if the fixture needs the same jar or folder
   */
  record Need(String processor, String library, String file, String type, boolean canBeTakenAway) {}

  private final Trials trials;
  private final List<String> processors;
  private final LibraryUses plain;
  private final Set<Path> ofTheFixture;
  private final Set<Path> named = new LinkedHashSet<>();

  UsersClassPath(Trials trials) {
    this.trials = trials;
    this.processors =
        trials.baseline.processorsUnderTest().stream().map(one -> one.id().className()).toList();
    this.plain = usesIn(trials.baseline);
    this.ofTheFixture =
        plain.uses().stream()
            .filter(use -> trials.baseline.generatedFile(use.file()).isEmpty())
            .map(Use::entry)
            .collect(toSet());
    trials
        .options
        .runtimeClassPath()
        .orElse(List.of())
        .forEach(one -> named.add(one.toAbsolutePath()));
  }

  boolean isKnown() {
    return plain.parsed();
  }

  List<Need> unmetNeeds() {
    return needsIn(trials.baseline, plain);
  }

  List<Need> unmetNeedsOf(Compilation varied) {
    return needsIn(varied, usesIn(varied));
  }

  /** Those of a compilation of {@link #request}. What it could do without is no need. */
  List<Need> unmetNeedsWithout(Compilation varied) {
    boolean lacksSomething =
        varied.messages().stream()
            .anyMatch(one -> one.isError() && Judge.authorOf(one, varied).isPresent());
    return unmetNeedsOf(varied).stream()
        .filter(need -> lacksSomething || !need.canBeTakenAway())
        .toList();
  }

  /** The audit's request, without the entries that generated code needs and users lack. */
  Request request() {
    Set<Path> gone =
        plain.uses().stream()
            .filter(use -> lackOf(use).isPresent())
            .map(Use::entry)
            .collect(toSet());
    gone.removeAll(ofTheFixture);
    Set<Path> left = new LinkedHashSet<>(named);
    plain.classPath().stream()
        .filter(entry -> isOnDisk(entry) && !gone.contains(entry))
        .forEach(left::add);
    return trials
        .request
        .with(Request.INHERITS_CLASS_PATH, false)
        .with(Request.CLASS_PATH, List.of())
        .with(Request.LIBRARY_PATH, List.copyOf(left));
  }

  private List<Need> needsIn(Compilation compilation, LibraryUses uses) {
    Map<String, String> authors =
        Judge.outputOf(compilation).stream()
            .collect(
                toMap(
                    GeneratedFile::path,
                    file -> file.processorId().name(),
                    (first, second) -> first));
    List<Need> needs = new ArrayList<>();
    for (Use use : uses.uses()) {
      String author = authors.get(use.file());
      if (author != null) {
        lackOf(use)
            .ifPresent(library ->
                needs.add(
                    new Need(
                        author,
                        library,
                        use.file(),
                        use.type(),
                        !ofTheFixture.contains(use.entry()))));
      }
    }
    needs.sort(Comparator.comparing(Need::file).thenComparing(Need::type));
    return needs;
  }

  /** What users would have to add for this type. */
  private Optional<String> lackOf(Use use) {
    Path entry = use.entry();
    if (named.contains(entry) || !isOnDisk(entry)) {
      return Optional.empty();
    }
    boolean isProcessor =
        processors.stream().anyMatch(name -> (name + "$").startsWith(use.type() + "$"));
    boolean isGiven =
        Stream.of(Request.CLASS_PATH, Request.LIBRARY_PATH)
            .anyMatch(path -> trials.request.get(path).contains(entry));
    boolean areAllNamed = trials.options.runtimeClassPath().isPresent();
    boolean isThere = ofTheFixture.contains(entry) || (isGiven && !areAllNamed);
    if (isProcessor || (plain.processorEntries().contains(entry) && !isThere)) {
      return Optional.of("the processor's own classes");
    }
    Optional<String> known = TestOnlyLibraries.nameOf(use.type());
    return isThere
        ? Optional.empty()
        : areAllNamed ? known.or(() -> Optional.of("the package " + use.packageName())) : known;
  }

  private LibraryUses usesIn(Compilation compilation) {
    List<Source> sources = new ArrayList<>(compilation.sources());
    compilation.generatedFiles().stream()
        .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
        .forEach(file -> sources.add(file.content()));
    return LibraryUses.in(sources, processors, new Resolver(trials.request));
  }

  /** The others are libraries that the test has compiled in memory. */
  private static boolean isOnDisk(Path entry) {
    return entry.getFileSystem().equals(FileSystems.getDefault());
  }
}
