package hello;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Generates a greeter in the package {@code greeters} for each type with {@link Hello}. */
@SupportedAnnotationTypes("hello.Hello")
public final class HelloProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (Element type : round.getElementsAnnotatedWith(Hello.class)) {
      String name = type.getSimpleName() + "Greeter";
      try (Writer out =
          processingEnv.getFiler().createSourceFile("greeters." + name, type).openWriter()) {
        out.write("package greeters;\n\nclass " + name + " {\n  String text = \"Hello\";\n}\n");
      } catch (FilerException e) {
        processingEnv
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, "Another type has the greeter " + name, type);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
