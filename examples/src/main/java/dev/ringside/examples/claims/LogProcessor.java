package dev.ringside.examples.claims;

import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Notes each entity, and claims nothing. */
@SupportedAnnotationTypes("dev.ringside.examples.claims.Entity")
public final class LogProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element entity : round.getElementsAnnotatedWith(Entity.class)) {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.NOTE, "saw " + entity, entity);
    }
    return false;
  }
}
