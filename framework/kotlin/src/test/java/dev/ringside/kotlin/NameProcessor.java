package dev.ringside.kotlin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Generates {@code PointName} for a class {@code Point}, and objects to any other element. */
@SupportedAnnotationTypes("dev.ringside.kotlin.Named")
public final class NameProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // The tests are about its claim.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element element : round.getElementsAnnotatedWith(Named.class)) {
      if (!element.getKind().isClass()) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "only classes", element);
        continue;
      }
      List<String> fields =
          ElementFilter.fieldsIn(element.getEnclosedElements()).stream()
              .map(field -> field.asType() + " " + field)
              .toList();
      try (Writer out =
          processingEnv.getFiler().createSourceFile(element + "Name", element).openWriter()) {
        out.write(
            "package demo; public class %sName { public static final String FIELDS = \"%s\"; }"
                .formatted(element.getSimpleName(), String.join(", ", fields)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return true;
  }
}
