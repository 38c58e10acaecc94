package dev.ringside.internal.variations;

import dev.ringside.internal.variations.Variation.Scope;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;

/** Gives every type one more member of each kind that it can have. */
public final class Additions {
  private static final String METHOD = "int addedLaterToo() { return 0; }";

  private Additions() {}

  /** The result parses, which is all that a processor needs, but it may not compile. */
  public static Variation toAllTypes(Targets targets) {
    return new Variation(
        "more members",
        "with more members",
        new Scope(Set.of(), List.of(), Set.of()),
        null,
        rewrite -> {
          targets.model.types.values().forEach(type -> addToTheBody(type, rewrite.edits));
          targets.model.members.stream()
              .filter(one -> one.kind() == Member.Kind.COMPONENT)
              .map(one -> one.list().get(0))
              .distinct()
              .forEach(first -> rewrite.edits.replace(first.atStart(), "int addedLater, "));
        });
  }

  private static void addToTheBody(DeclaredType type, Edits edits) {
    if (type.kind() == ElementKind.ENUM) {
      edits.replace(type.body().atStart(), " ADDED_LATER, ");
    }
    edits.replace(
        type.body().atEnd(),
        switch (type.kind()) {
          case ANNOTATION_TYPE -> " int addedLater() default 0; ";
          case INTERFACE -> " default " + METHOD;
          case RECORD -> " public " + METHOD;
          default -> "; public int addedLater; public " + METHOD;
        });
  }
}
