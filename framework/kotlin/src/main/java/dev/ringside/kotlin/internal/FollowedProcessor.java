package dev.ringside.kotlin.internal;

import java.util.Set;
import javax.annotation.processing.Completion;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Runs a step after each call to a processor, even one that throws. */
record FollowedProcessor(Processor processor, Runnable step) implements Processor {
  @Override
  public void init(ProcessingEnvironment environment) {
    try {
      processor.init(environment);
    } finally {
      step.run();
    }
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // It only passes on what the processor returns.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    try {
      return processor.process(annotations, round);
    } finally {
      step.run();
    }
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return processor.getSupportedAnnotationTypes();
  }

  @Override
  public Set<String> getSupportedOptions() {
    return processor.getSupportedOptions();
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return processor.getSupportedSourceVersion();
  }

  @Override
  public Iterable<? extends Completion> getCompletions(
      Element element, AnnotationMirror annotation, ExecutableElement member, String userText) {
    return processor.getCompletions(element, annotation, member, userText);
  }
}
