package dev.ringside.examples.builder;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Generates a builder for each record that has {@link Builder}. */
@SupportedAnnotationTypes("dev.ringside.examples.builder.Builder")
public final class BuilderProcessor extends AbstractProcessor {
  /** By name, since elements do not outlive their round. */
  private final Set<String> waiting = new LinkedHashSet<>();

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Builder.class))) {
      if (type.getKind() != ElementKind.RECORD) {
        error("@Builder only applies to records", type);
      } else if (type.getModifiers().contains(Modifier.PRIVATE)) {
        error("a builder cannot reach a private record", type);
      } else {
        waiting.add(type.getQualifiedName().toString());
      }
    }
    // A type that is still missing in the last round is an error that the compiler reports.
    for (String name : List.copyOf(waiting)) {
      TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
      if (type.getRecordComponents().stream()
          .allMatch(part -> Resolution.isResolved(part.asType()))) {
        waiting.remove(name);
        write(type);
      }
    }
    return false;
  }

  private void write(TypeElement type) {
    boolean isDeprecated = new Deprecation(processingEnv.getElementUtils()).touches(type);
    try {
      JavaFile.builder(ClassName.get(type).packageName(), new BuilderSpec(type).build(isDeprecated))
          .skipJavaLangImports(true)
          .build()
          .writeTo(processingEnv.getFiler());
    } catch (IOException e) {
      error("cannot write the builder: " + e.getMessage(), type);
    }
  }

  private void error(String text, Element element) {
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, text, element);
  }
}
