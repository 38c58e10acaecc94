package dev.ringside.internal.watching;

import dev.ringside.internal.declarations.DeclarationFile;
import dev.ringside.internal.recording.SeenByTool;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Collects what a build tool's wrapper would learn of one processor. */
final class ToolNotes {
  private static final String DYNAMIC_OPTION = "org.gradle.annotation.processing.";

  private final String declaredKind;
  private final List<SeenByTool.Creation> creations = new ArrayList<>();
  private final Set<String> aggregatedTypes = new HashSet<>();
  private final Set<String> sourceOnlyAnnotations = new HashSet<>();
  private Set<String> supportedOptions = Set.of();

  /** The kind is the one in Gradle's declaration, or empty. */
  ToolNotes(String declaredKind) {
    this.declaredKind = declaredKind;
  }

  boolean isDeclared() {
    return !declaredKind.isEmpty();
  }

  void supports(Set<String> options) {
    supportedOptions = options;
  }

  void offered(
      Set<? extends TypeElement> annotations, RoundEnvironment round, boolean supportsAll) {
    if (kind() != SeenByTool.Kind.AGGREGATING) {
      return;
    }
    if (supportsAll) {
      aggregatedTypes.addAll(topLevelNames(round.getRootElements()));
    }
    for (TypeElement annotation : annotations) {
      Retention retention = annotation.getAnnotation(Retention.class);
      if (retention != null && retention.value() == RetentionPolicy.SOURCE) {
        sourceOnlyAnnotations.add(ElementNames.of(annotation));
      }
      if (!supportsAll && annotation.getKind() == ElementKind.ANNOTATION_TYPE) {
        aggregatedTypes.addAll(topLevelNames(round.getElementsAnnotatedWith(annotation)));
      }
    }
  }

  synchronized void created(
      StandardLocation location, String path, @Nullable String typeName, List<Element> origins) {
    creations.add(new SeenByTool.Creation(location, path, typeName, topLevelNames(origins)));
  }

  synchronized SeenByTool recorded() {
    return new SeenByTool(kind(), creations, aggregatedTypes, sourceOnlyAnnotations);
  }

  private SeenByTool.Kind kind() {
    if (is(DeclarationFile.ISOLATING)) {
      return SeenByTool.Kind.ISOLATING;
    }
    return is(DeclarationFile.AGGREGATING)
        ? SeenByTool.Kind.AGGREGATING
        : SeenByTool.Kind.NOT_INCREMENTAL;
  }

  private boolean is(String kind) {
    return declaredKind.equals(kind)
        || (declaredKind.equals(DeclarationFile.DYNAMIC)
            && supportedOptions.contains(DYNAMIC_OPTION + kind));
  }

  private static Set<String> topLevelNames(Collection<? extends Element> elements) {
    Set<String> names = new TreeSet<>();
    for (Element element : elements) {
      Element top = ElementNames.topLevel(element);
      if (top.getKind() == ElementKind.PACKAGE) {
        names.add((ElementNames.of(top) + ".package-info").replaceFirst("^\\.", ""));
      } else if (top.getKind() != ElementKind.MODULE) {
        names.add(ElementNames.of(top));
      }
    }
    return names;
  }
}
