package dev.ringside.examples.claims;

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

/** Generates a table class for each entity, and keeps {@link Entity} from later processors. */
@SupportedAnnotationTypes("dev.ringside.examples.claims.Entity")
public final class GreedyProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // That is the example.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element entity : round.getElementsAnnotatedWith(Entity.class)) {
      String pkg =
          processingEnv.getElementUtils().getPackageOf(entity).getQualifiedName().toString();
      String name = entity.getSimpleName() + "Table";
      try (Writer out =
          processingEnv
              .getFiler()
              .createSourceFile(pkg.isEmpty() ? name : pkg + "." + name, entity)
              .openWriter()) {
        out.write(
            (pkg.isEmpty() ? "" : "package " + pkg + ";\n\n") + "final class " + name + " {}\n");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return true;
  }
}
