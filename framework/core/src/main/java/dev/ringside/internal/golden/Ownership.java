package dev.ringside.internal.golden;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.resources.Folders;
import dev.ringside.internal.sourcetree.ModuleLayout;
import dev.ringside.internal.sourcetree.ResourceRoot;
import dev.ringside.internal.sourcetree.SourceTree;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Looks for reasons to doubt that a golden folder, and all that an edit touches, is one test's. */
final class Ownership {
  /** The links in each folder of test resources, with the real paths that they lead to. */
  private static final Map<Path, Map<Path, Path>> LINKS = new ConcurrentHashMap<>();

  private final Path folder;
  private final Compilation compilation;
  private final UpdatingTest test;
  private final ModuleLayout module = ModuleLayout.running();
  private final List<ResourceRoot> roots = SourceTree.ownRoots();

  Ownership(Path folder, Compilation compilation, UpdatingTest test) {
    this.folder = folder;
    this.compilation = compilation;
    this.test = test;
  }

  /** The folder's resource name. It is sure to have one only if {@link #doubtsAbout} finds none. */
  String name() {
    return root().orElseThrow().nameOf(folder);
  }

  /** Sentences that say why the edit must not be made; none if it may. */
  List<String> doubtsAbout(GoldenEdit edit, GoldenOutput output) {
    Optional<String> misplaced = whyNotInOwnResources();
    if (misplaced.isPresent()) {
      return List.of(misplaced.get());
    }
    List<String> doubts = new ArrayList<>(caseDoubts());
    if (module.hasCopyOf(name())) {
      doubts.addAll(doubtsFromOtherTests(edit));
    }
    if (!edit.before().byPath().isEmpty()) {
      doubts.addAll(linksAmong(edit));
      doubts.addAll(linksInto(edit));
      doubts.addAll(new StrayFiles(compilation, output, edit).doubts(folder.endsWith("expected")));
    }
    return List.copyOf(doubts);
  }

  private Optional<ResourceRoot> root() {
    return roots.stream()
        .filter(root -> folder.startsWith(root.folder()) && !folder.equals(root.folder()))
        .findFirst();
  }

  private Optional<String> whyNotInOwnResources() {
    String remedy = " If they are elsewhere, name their folder with -Dringside.resources=path.";
    ResourceRoot root = root().orElse(null);
    if (root == null) {
      return Optional.of(
          "It is not a folder inside this module's test resources ("
              + Phrases.list(roots.stream().map(ResourceRoot::folder).toList())
              + ")."
              + remedy);
    }
    Path realRoot = RealPaths.of(root.folder());
    if (!SourceTree.isConfigured()
        && (!realRoot.startsWith(RealPaths.of(module.folder()))
            || realRoot.startsWith(RealPaths.of(module.buildFolder())))) {
      return Optional.of(
          "The test resources, " + realRoot + ", are not among this module's sources." + remedy);
    }
    for (Path part = folder; part != null && !part.equals(root.folder()); part = part.getParent()) {
      if (Files.isSymbolicLink(part)) {
        return Optional.of(
            part + " is a link, so its files may be another test's. Name the real folder.");
      }
    }
    return Optional.empty();
  }

  /** A case's folders are known by their names, whether or not its test runs. */
  private List<String> caseDoubts() {
    Path root = root().orElseThrow().folder();
    for (Path part = folder; part != null && !part.equals(root); part = part.getParent()) {
      boolean isCasePart =
          (part.endsWith("expected") && Files.isDirectory(part.resolveSibling("input")))
              || (part.endsWith("input") && Files.isDirectory(part.resolveSibling("expected")));
      if (isCasePart && !(part.equals(folder) && part.endsWith("expected") && compilesTheCase())) {
        return List.of(
            "It belongs to the case "
                + part.getParent()
                + ". Only a test that compiles the input/ of a case updates its expected/.");
      }
    }
    return List.of();
  }

  private boolean compilesTheCase() {
    Set<ByteBuffer> compiled =
        compilation.sources().stream().map(file -> ByteBuffer.wrap(file.bytes())).collect(toSet());
    return Source.fromFolder(folder.resolveSibling("input")).stream()
        .filter(Source::isCode)
        .allMatch(file -> compiled.contains(ByteBuffer.wrap(file.bytes())));
  }

  /** Reads the class files of the tests, since those that use a folder may not run in this JVM. */
  private List<String> doubtsFromOtherTests(GoldenEdit edit) {
    String name = name();
    NamesInTests names = NamesInTests.of(module);
    List<String> doubts = new ArrayList<>();
    boolean isCase =
        folder.endsWith("expected") && Files.isDirectory(folder.resolveSibling("input"));
    if (!edit.before().byPath().isEmpty()) {
      for (String sharing :
          isCase ? names.shared.sharingOfCase(name) : names.shared.sharing(name, test)) {
        doubts.add(
            sharing
                + " Give each test a folder of its own. If they share it on purpose, delete it and"
                + " update again.");
      }
    }
    for (String above : Folders.above(name)) {
      for (String user : names.goldenUsers(above)) {
        doubts.add(user + " has its golden folder around this one, at " + above + ".");
      }
    }
    names
        .goldenUsersBelow(name)
        .forEach((below, user) ->
            doubts.add(user + " has its golden folder inside this one, at " + below + "."));
    Set<String> atStake = new TreeSet<>();
    edit.removed().forEach(path -> atStake.add(name + "/" + path));
    edit.lost().forEach(path -> atStake.addAll(Folders.above(name + "/" + path)));
    for (String resource : atStake) {
      if (resource.startsWith(name + "/")) {
        names.anyUser(resource).ifPresent(user -> doubts.add(user + " uses " + resource + "."));
      } else if (resource.equals(name)) {
        names
            .fixtureUser(name)
            .ifPresent(user -> doubts.add(user + " takes its fixtures from this folder."));
      }
    }
    return doubts;
  }

  private List<String> linksAmong(GoldenEdit edit) {
    return edit.lost().stream()
        .filter(path -> Files.isSymbolicLink(folder.resolve(path)))
        .map(path ->
            path
                + " is a link to "
                + RealPaths.of(folder.resolve(path))
                + ", which another test may use. Edit that file, or delete the link.")
        .toList();
  }

  private List<String> linksInto(GoldenEdit edit) {
    Path real = RealPaths.of(folder);
    List<String> doubts = new ArrayList<>();
    for (ResourceRoot root : roots) {
      LINKS
          .computeIfAbsent(root.folder(), Ownership::linksIn)
          .forEach((link, target) -> {
            if (target.startsWith(real)
                && !link.startsWith(real.resolve(GoldenFiles.NOTES))
                && edit.touched().stream().anyMatch(p -> real.resolve(p).startsWith(target))) {
              doubts.add(link + " is a link to " + target + ", so another test may use it.");
            }
          });
    }
    return doubts;
  }

  private static Map<Path, Path> linksIn(Path root) {
    if (!Files.isDirectory(root)) {
      return Map.of();
    }
    try (Stream<Path> links =
        Files.find(root.toRealPath(), Integer.MAX_VALUE, (path, is) -> is.isSymbolicLink())) {
      return links.filter(Files::exists).collect(toMap(link -> link, RealPaths::of));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot look for links in " + root, e);
    }
  }
}
