package dev.ringside.internal.golden;

import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.markers.MessageList;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.scope.UpdateBar;
import dev.ringside.internal.sourcetree.ModuleLayout;
import dev.ringside.internal.switches.Switch;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Updates golden folders, and remembers what each test of this run needs of its folder, so that no
 * test's update breaks another's.
 */
final class GoldenUpdates {
  private static final int MOST_REASONS = 10;

  /** By real path. Guarded by {@link UpdateBar#LOCK}. */
  private static final SortedMap<String, Visits> FOLDERS = new TreeMap<>();

  /** Guarded by {@link UpdateBar#LOCK} too. */
  private static final OtherJvms OTHER_JVMS = new OtherJvms(ModuleLayout.running());

  private record Visit(UpdatingTest test, GoldenOutput output) {}

  /** The tests that have used one folder, and what was written for them. */
  private static final class Visits {
    final List<Visit> visits = new ArrayList<>();
    final Deque<GoldenWriter> latestFirst = new ArrayDeque<>();
  }

  private GoldenUpdates() {}

  static void update(Compilation compilation, GoldenFolder folder, GoldenOutput output) {
    Visit visit = new Visit(UpdatingTest.of(compilation), output);
    synchronized (UpdateBar.LOCK) {
      OTHER_JVMS.exclusively(() -> update(compilation, folder, visit));
    }
  }

  private static void update(Compilation compilation, GoldenFolder folder, Visit visit) {
    GoldenOutput output = visit.output();
    Optional<GoldenFiles> stored = folder.read();
    GoldenFiles before = stored.orElse(GoldenFiles.none());
    GoldenDiff diff = new GoldenDiff(output, before);
    boolean isForced = Switch.UPDATE.value().equals("all");
    boolean matches =
        stored.isPresent() && diff.isEmpty() && !(isForced && !output.respelt(before).isEmpty());
    Path path = folder.onDisk();
    if (path == null) {
      refuseIf(
          compilation,
          folder,
          diff,
          matches
              ? List.of()
              : List.of(
                  "The folder was not found in a source tree. Name the folder of the test"
                      + " resources with -Dringside.resources=path."));
      return;
    }
    Path real = RealPaths.of(path);
    if (!matches) {
      refuseIf(compilation, folder, diff, faultsOf(compilation, before, output));
    }
    Visits here = FOLDERS.computeIfAbsent(key(real), unused -> new Visits());
    here.visits.removeIf(earlier ->
        earlier.test().isRepeatedBy(visit.test())
            && earlier.output().variant().equals(output.variant()));
    here.visits.add(visit);
    refuseIf(compilation, folder, diff, nestedWith(real, matches));
    if (matches) {
      OTHER_JVMS.tell(key(real), visit.test(), output, before);
      return;
    }
    GoldenEdit edit = new GoldenEdit(before, mendedForAllTests(here, before, isForced));
    refuseIf(compilation, folder, diff, conflicts(here, visit, edit.after()));
    if (diff.isEmpty() && stored.isPresent() && edit.touched().isEmpty()) {
      OTHER_JVMS.tell(key(real), visit.test(), output, before); // Another variant's spelling stays.
      return;
    }
    Ownership ownership = new Ownership(path, compilation, visit.test());
    List<String> doubts = new ArrayList<>(OTHER_JVMS.objectionsTo(edit, key(real), visit.test()));
    doubts.addAll(ownership.doubtsAbout(edit, output));
    if (!doubts.isEmpty()) {
      // Forget this output, or a later update for another test would write it.
      here.visits.remove(visit);
    }
    refuseIf(compilation, folder, diff, doubts);
    write(new GoldenWriter(path, edit, ownership.name()), here, visit, compilation);
    OTHER_JVMS.tell(key(real), visit.test(), output, edit.after());
  }

  private static List<String> faultsOf(
      Compilation compilation, GoldenFiles before, GoldenOutput output) {
    if (UpdateBar.isBarred(compilation)) {
      return List.of("The compilation missed another of the test's expectations.");
    }
    if (!compilation.calledAProcessor()
        && !(output.files().isEmpty() && before.byPath().isEmpty())) {
      return List.of("No processor was called, so the output says nothing.");
    }
    return new MessageList(compilation)
        .firstUnexpectedMessage()
        .map(message -> List.of("The processor may not have done its work. " + message))
        .orElse(List.of());
  }

  /** Mending a layer can change what the layers above it inherit, so the lowest comes first. */
  private static GoldenFiles mendedForAllTests(Visits here, GoldenFiles before, boolean isForced) {
    GoldenFiles after = before.copy();
    here.visits.stream()
        .map(Visit::output)
        .sorted(Comparator.comparingInt(output -> output.layersIn(before).rank))
        .forEach(output -> new GoldenDiff(output, after).mend(after));
    if (isForced) {
      // The lowest layer's own variant comes last, and so decides how a shared file is spelt.
      here.visits.stream()
          .map(Visit::output)
          .sorted(Comparator.comparingInt(output -> -output.layersIn(before).rank))
          .forEach(output -> output.respelt(after).forEach(after::put));
    }
    after.dropAbsencesOf(new GoldenEdit(before, after).removed());
    return after;
  }

  /**
   * Says why no content of the folder suits all of its tests, if that is so. It then also takes
   * back what was written for the others, since it cannot tell whose output is right.
   */
  private static List<String> conflicts(Visits here, Visit visit, GoldenFiles after) {
    for (Visit unsuited : here.visits) {
      if (!new GoldenDiff(unsuited.output(), after).isEmpty()) {
        undoRewrites(here);
        Visit other = unsuited.equals(visit) ? here.visits.get(0) : unsuited;
        String variant = visit.output().variant();
        return List.of(
            other.output().variant().equals(variant)
                ? other.test()
                    + " uses this folder too, and has other output. Give each test a folder of"
                    + " its own."
                : "The output for "
                    + other.output().variant()
                    + " in this same run is another. To keep both, create the folder @"
                    + variant
                    + " in it and update again.");
      }
    }
    return List.of();
  }

  /** Finds the folders of this run that lie above or below one, and takes their updates back. */
  private static List<String> nestedWith(Path real, boolean matches) {
    String own = key(real);
    SortedMap<String, Visits> nested = new TreeMap<>(FOLDERS.subMap(own + "\0", own + "\uFFFF"));
    for (Path above = real.getParent(); above != null; above = above.getParent()) {
      Visits visits = FOLDERS.get(key(above));
      if (visits != null) {
        nested.put(key(above), visits);
      }
    }
    List<String> reasons = new ArrayList<>();
    nested.forEach((other, visits) -> {
      if (visits.visits.isEmpty()
          || (matches && visits.latestFirst.stream().noneMatch(GoldenWriter::isInEffect))) {
        return;
      }
      visits.latestFirst.forEach(GoldenWriter::takeBack);
      reasons.add(
          visits.visits.get(0).test()
              + " has its golden folder "
              + (other.startsWith(own) ? "inside" : "around")
              + " this one, at "
              + other
              + ". Give each test a folder of its own.");
    });
    return reasons;
  }

  /** Keeps a folder that this run has created, since writing it destroyed nothing. */
  private static void undoRewrites(Visits here) {
    here.latestFirst.stream()
        .filter(writer -> !writer.madeTheFolder())
        .forEach(GoldenWriter::takeBack);
  }

  private static void write(
      GoldenWriter writer, Visits here, Visit visit, Compilation compilation) {
    writer.write();
    here.latestFirst.addFirst(writer);
    Runnable undo =
        () -> {
          synchronized (UpdateBar.LOCK) {
            writer.takeBack();
            here.visits.remove(visit);
          }
        };
    UpdateBar.onBar(compilation, undo);
    TestScope.of(compilation).ifPresent(scope -> scope.onFailure(undo));
  }

  private static void refuseIf(
      Compilation compilation, GoldenFolder folder, GoldenDiff diff, List<String> reasons) {
    if (!reasons.isEmpty()) {
      throw Unmet.ofGoldens(
          "Did not update "
              + folder
              + ".\n"
              + Phrases.lines(reasons, MOST_REASONS)
              + (diff.isEmpty() ? "" : "\nThe output differs from it:\n" + diff.problems()),
          diff.firstDifference(),
          compilation);
    }
  }

  /**
   * Ends in a separator, so that in a sorted map the subfolders of a folder come right after it.
   */
  private static String key(Path real) {
    return real + File.separator;
  }
}
