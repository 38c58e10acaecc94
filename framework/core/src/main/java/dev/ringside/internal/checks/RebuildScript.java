package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.request.Edit;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The changes that an audit makes to a fixture between two builds. A clean build succeeds after
 * each of them.
 */
final class RebuildScript {
  /** Each source of a fixture up to this size is tried, and so many of a larger one. */
  private static final int MOST_SOURCES_TRIED = 6;

  /**
   * A first build of some files, and then changes, of which the last is the one to judge.
   *
   * @param remark what an edit does to its file, in brackets; empty for any other change
   */
  record Attempt(List<Source> files, List<Edit> edits, String remark) {
    Attempt(List<Source> files, Edit edit) {
      this(files, List.of(edit), "");
    }

    Edit last() {
      return edits.get(edits.size() - 1);
    }

    Attempt then(Edit next) {
      return new Attempt(files, Stream.concat(edits.stream(), Stream.of(next)).toList(), remark);
    }
  }

  /** The fixture, with a sibling if it has only one annotated source. */
  final List<Source> files;

  final List<Attempt> attempts = new ArrayList<>();

  private final Predicate<List<Source>> buildsClean;
  private final Set<String> processed;
  private final List<String> copiedTypes;
  private final List<SourceOutline> outlines;
  private final List<SourceOutline> annotated;
  private final SetMultimap<String, String> usersByPath = LinkedHashMultimap.create();

  RebuildScript(Compilation baseline, Predicate<List<Source>> buildsClean) {
    this.buildsClean = buildsClean;
    this.processed = processedAnnotations(baseline);
    List<SourceOutline> own = SourceOutline.of(baseline.sources());
    List<SourceOutline> marked = annotatedAmong(own);
    Optional<Source> sibling = sibling(marked, baseline);
    this.copiedTypes = sibling.isEmpty() ? List.of() : marked.get(0).declared().types();
    this.files =
        Stream.concat(
                baseline.sources().stream(), sibling.filter(unused -> marked.size() == 1).stream())
            .toList();
    this.outlines = SourceOutline.of(files);
    this.annotated = annotatedAmong(outlines);
    findUsers();

    attempts.add(new Attempt(files, Edit.NONE));
    for (SourceOutline one : mostTelling(own)) {
      Source source = one.source();
      if (!addIfValid(
          SourceEdits.withAMember(source).map(RebuildScript::writing), " (a member is added)")) {
        addIfValid(Optional.of(writing(SourceEdits.withAComment(source))), " (a comment is added)");
      }
      addIfValid(deletionOf(one), "");
      addIfValid(
          Optional.of(SourceEdits.withoutAnnotations(source, processed))
              .filter(bare -> !bare.text().equals(source.text()))
              .map(RebuildScript::writing),
          " (its annotations are removed)");
    }
    sibling
        .map(added -> new Attempt(baseline.sources(), writing(added)))
        .or(this::undoneDeletion)
        .ifPresent(attempts::add);
  }

  /**
   * An annotated source that a change has left alone, and whose edit has the processors called. If
   * it can be, it is none after which a suspected file is named, since its edit would mend that.
   */
  Optional<Source> bystanderOf(Edit edit, List<String> suspectedFiles) {
    Set<String> changed = new HashSet<>(edit.deleted());
    edit.written().forEach(file -> changed.add(file.path()));
    return annotated.stream()
        .filter(one -> !changed.contains(one.source().path()))
        .min(Comparator.comparingInt(one -> longestNameIn(suspectedFiles, one)))
        .map(SourceOutline::source);
  }

  String withoutTheSibling(String fileName) {
    return SourceEdits.beforeCopying(fileName, copiedTypes);
  }

  private static int longestNameIn(List<String> fileNames, SourceOutline source) {
    return source.declared().types().stream()
        .filter(type -> fileNames.stream().anyMatch(name -> name.contains(type)))
        .mapToInt(String::length)
        .max()
        .orElse(0);
  }

  static Edit writing(Source source) {
    return new Edit(List.of(source), List.of());
  }

  /** By their simple names. Those of java.lang count only for a processor that asks for them. */
  private static Set<String> processedAnnotations(Compilation baseline) {
    Set<String> askedFor = new HashSet<>();
    baseline
        .recording()
        .processors()
        .forEach(
            one -> askedFor.addAll(Objects.requireNonNullElse(one.supportedTypes(), Set.of())));
    return baseline.invocations().stream()
        .flatMap(call -> call.offered().stream())
        .filter(name -> !name.startsWith("java.lang.") || askedFor.contains(name))
        .map(Phrases::simpleName)
        .collect(toSet());
  }

  /** Without any annotated source, the processors work on all types. */
  private List<SourceOutline> annotatedAmong(List<SourceOutline> sources) {
    List<SourceOutline> marked =
        sources.stream()
            .filter(one -> !Collections.disjoint(one.annotations(), processed))
            .toList();
    return marked.isEmpty()
        ? sources.stream().filter(one -> !one.types().isEmpty()).toList()
        : marked;
  }

  private Optional<Source> sibling(List<SourceOutline> marked, Compilation baseline) {
    if (marked.isEmpty() || marked.get(0).types().isEmpty()) {
      return Optional.empty();
    }
    Set<String> generated =
        baseline.generatedFiles().stream()
            .flatMap(file -> file.typeName().stream())
            .map(name -> name.substring(name.lastIndexOf('.') + 1))
            .collect(toSet());
    Set<String> paths = baseline.sources().stream().map(Source::path).collect(toSet());
    for (boolean withOtherKeys : List.of(false, true)) {
      Source copy = SourceEdits.siblingOf(marked.get(0), generated, withOtherKeys);
      if (!paths.contains(copy.path())
          && buildsClean.test(writing(copy).appliedTo(baseline.sources()))) {
        return Optional.of(copy);
      }
    }
    return Optional.empty();
  }

  private void findUsers() {
    SetMultimap<String, String> declarers = HashMultimap.create();
    outlines.forEach(
        one -> one.declared().types().forEach(type -> declarers.put(type, one.source().path())));
    for (SourceOutline user : outlines) {
      user.words().stream()
          .flatMap(word -> declarers.get(word).stream())
          .filter(path -> !path.equals(user.source().path()))
          .forEach(path -> usersByPath.put(path, user.source().path()));
    }
  }

  /** First those that name others, then those that others name. Annotated ones lead in each. */
  private List<SourceOutline> mostTelling(List<SourceOutline> sources) {
    if (sources.size() <= MOST_SOURCES_TRIED) {
      return sources;
    }
    Set<String> users = Set.copyOf(usersByPath.values());
    Set<String> marked = annotated.stream().map(one -> one.source().path()).collect(toSet());
    ToIntFunction<String> rank =
        path -> {
          boolean isMarked = marked.contains(path);
          boolean isNamedByMarked = usersByPath.get(path).stream().anyMatch(marked::contains);
          if (isMarked && users.contains(path)) {
            return 0;
          }
          return isNamedByMarked ? 1 : (isMarked ? 2 : 3) + (users.contains(path) ? 0 : 2);
        };
    return sources.stream()
        .sorted(Comparator.comparingInt(one -> rank.applyAsInt(one.source().path())))
        .limit(MOST_SOURCES_TRIED)
        .toList();
  }

  /** Those that name it go too. With no annotated source left, no processor could do anything. */
  private Optional<Edit> deletionOf(SourceOutline source) {
    Set<String> gone = new LinkedHashSet<>();
    for (Deque<String> open = new ArrayDeque<>(List.of(source.source().path()));
        !open.isEmpty(); ) {
      String path = open.remove();
      if (gone.add(path)) {
        open.addAll(usersByPath.get(path));
      }
    }
    Edit deletion = new Edit(List.of(), List.copyOf(gone));
    return bystanderOf(deletion, List.of()).map(unused -> deletion);
  }

  /** Adds back what a deletion of an annotated source takes away. */
  private Optional<Attempt> undoneDeletion() {
    Set<String> marked = annotated.stream().map(one -> one.source().path()).collect(toSet());
    return attempts.stream()
        .filter(one -> one.last().deleted().stream().anyMatch(marked::contains))
        .findFirst()
        .map(deletion -> {
          Set<String> gone = Set.copyOf(deletion.last().deleted());
          return deletion.then(
              new Edit(
                  files.stream().filter(file -> gone.contains(file.path())).toList(), List.of()));
        });
  }

  @CanIgnoreReturnValue
  private boolean addIfValid(Optional<Edit> candidate, String remark) {
    Optional<Edit> valid = candidate.filter(edit -> buildsClean.test(edit.appliedTo(files)));
    valid.ifPresent(edit -> attempts.add(new Attempt(files, List.of(edit), remark)));
    return valid.isPresent();
  }
}
