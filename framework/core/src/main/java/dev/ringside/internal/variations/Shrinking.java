package dev.ringside.internal.variations;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;

/** Cuts a rewrite down to one annotated type and what that needs. */
final class Shrinking {
  private final Rewrite rewrite;
  private final Targets targets;
  private final List<Span> focus;
  private final Set<String> roots = new LinkedHashSet<>();

  Shrinking(Rewrite rewrite, List<Span> focus, String hint) {
    this.rewrite = rewrite;
    this.targets = rewrite.targets;
    this.focus = focus;
    targets
        .model
        .topLevelTypes()
        .filter(type -> focus.stream().anyMatch(type.whole()::holds))
        .forEach(type -> roots.add(type.name()));
    Set<String> users = new Reach(targets.model, new Edits()).to(roots);
    Comparator<DeclaredType> likeliestFirst =
        Comparator.<DeclaredType, Boolean>comparing(
                type -> !roots.isEmpty() && !users.contains(type.topLevel()))
            .thenComparingInt(
                type -> hint.contains(type.simpleName()) ? -type.simpleName().length() : 0);
    DeclaredType subject = Collections.min(targets.subjects, likeliestFirst);
    // A member's name may occur in several annotated types, of which one is enough.
    roots.removeIf(root ->
        targets.subjects.stream().anyMatch(one -> one.name().equals(root))
            && !hint.isEmpty()
            && hint.contains(subject.simpleName()));
    roots.add(subject.topLevel());
  }

  void to(Rewrite.Size size) {
    if (size != Rewrite.Size.NO_OTHER_TYPES) {
      removeMembers(size == Rewrite.Size.ONE_MEMBER ? 1 : 0);
    }
    Set<String> needed = new Reach(targets.model, rewrite.edits).from(roots);
    targets
        .model
        .topLevelTypes()
        .filter(type -> !needed.contains(type.name()))
        .forEach(type -> {
          rewrite.dropped.add(type.name());
          rewrite.edits.remove(type.whole());
        });
  }

  private void removeMembers(int spared) {
    List<Member> gone =
        targets.properties.stream()
            .filter(one -> targets.isFree(one) && targets.isPlain(one) && !one.isParameter())
            .filter(one -> one.spans().stream().noneMatch(this::isInFocus))
            .sorted(Comparator.comparing(one -> !isInARoot(one)))
            .skip(spared)
            .flatMap(one -> one.members().stream())
            .filter(member -> !isEnumConstant(member))
            .toList();
    Set<Span> spans = Set.copyOf(gone.stream().map(Member::whole).toList());
    gone.stream()
        .filter(member -> member.list().isEmpty() && member.kind() != Member.Kind.PARAMETER)
        .forEach(member -> rewrite.edits.remove(member.whole()));
    gone.stream()
        .map(Member::list)
        .distinct()
        .forEach(list -> rewrite.edits.removeFrom(list, spans::contains));
  }

  private boolean isInFocus(Span member) {
    return focus.stream().anyMatch(member::holds);
  }

  private boolean isInARoot(Property property) {
    return property.members().stream()
        .anyMatch(member -> roots.contains(targets.model.type(member.owner()).topLevel()));
  }

  private boolean isEnumConstant(Member member) {
    return member.kind() == Member.Kind.CONSTANT
        && targets.model.type(member.owner()).kind() == ElementKind.ENUM;
  }
}
