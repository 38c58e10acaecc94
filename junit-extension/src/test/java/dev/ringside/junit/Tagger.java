package dev.ringside.junit;

import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.WARNING;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Claims {@link Mark}, and generates a class for each marked class. Some names provoke it. */
@SupportedAnnotationTypes("dev.ringside.junit.Tagger.Mark")
@SupportedOptions("text")
public class Tagger extends AbstractProcessor {
  public @interface Mark {}

  /** Competes for the same annotation. */
  @SupportedAnnotationTypes("dev.ringside.junit.Tagger.Mark")
  @SupportedOptions("text")
  public static final class Rival extends Tagger {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations")
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element type : round.getElementsAnnotatedWith(Mark.class)) {
      switch (type.getSimpleName().toString()) {
        case "Crash" -> throw new IllegalStateException("boom");
        case "Warn" -> processingEnv.getMessager().printMessage(WARNING, "careful", type);
        case "Blame" -> {
          processingEnv.getMessager().printMessage(WARNING, "about to throw", type);
          processingEnv.getMessager().printMessage(ERROR, "giving up");
          throw new IllegalStateException("boom");
        }
        default -> tag(type);
      }
    }
    return true;
  }

  private void tag(Element type) {
    if (type.getKind() != ElementKind.CLASS) {
      processingEnv.getMessager().printMessage(ERROR, "only classes", type);
      return;
    }
    String name = type.getSimpleName() + "Tag";
    String text =
        name.equals("RandomTag")
            ? "t" + System.nanoTime()
            : processingEnv.getOptions().getOrDefault("text", "none");
    try (Writer out = processingEnv.getFiler().createSourceFile(name, type).openWriter()) {
      String fieldType = name.equals("BrokenTag") ? "Strnig" : "String";
      out.write("class " + name + " {\n" + fieldType + " text = \"" + text + "\"; }");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
