package dev.ringside.internal.watching;

import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** A processor that supports everything and claims nothing, and so changes nothing for others. */
public abstract class Onlooker extends AbstractProcessor {
  protected abstract void look(Set<? extends TypeElement> annotations, RoundEnvironment round);

  @Override
  public final Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public final Set<String> getSupportedOptions() {
    return Set.of();
  }

  @Override
  public final SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public final boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    look(annotations, round);
    return false;
  }
}
