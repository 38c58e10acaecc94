package dev.ringside.kotlinbenchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Writes Java that needs the Kotlin class, so that all four steps have work. */
@SupportedAnnotationTypes("dev.ringside.kotlinbenchmark.Described")
public final class DescribingProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element type : round.getElementsAnnotatedWith(Described.class)) {
      try (Writer out =
          processingEnv.getFiler().createSourceFile(type + "Fields", type).openWriter()) {
        out.write(
            "package demo; class %sFields { %s owner; String names = \"%s\"; }"
                .formatted(
                    type.getSimpleName(),
                    type,
                    ElementFilter.fieldsIn(type.getEnclosedElements())));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
