package dev.ringside.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Generates one small class for each annotated one, spread over a number of rounds. */
@SupportedAnnotationTypes("dev.ringside.benchmarks.Echo.Loud")
public final class Echo extends AbstractProcessor {
  /** Asks for an echo. */
  public @interface Loud {}

  private final List<String> waiting = new ArrayList<>();
  private int roundsLeft;

  Echo(int rounds) {
    roundsLeft = rounds;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    round
        .getElementsAnnotatedWith(Loud.class)
        .forEach(type -> waiting.add(type.getSimpleName().toString()));
    List<String> due = waiting.subList(0, waiting.size() / Math.max(1, roundsLeft--));
    for (String name : due) {
      try (Writer out =
          processingEnv.getFiler().createSourceFile("demo." + name + "Echo").openWriter()) {
        out.write("package demo;\nclass " + name + "Echo { " + name + " original; }\n");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    due.clear();
    return false;
  }
}
