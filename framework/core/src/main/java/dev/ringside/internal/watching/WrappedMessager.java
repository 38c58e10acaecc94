package dev.ringside.internal.watching;

import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** Counts messages as they are sent, where the compiler would hold them back for a round. */
record WrappedMessager(Messager delegate, MessageCount count) implements Messager {
  @Override
  public void printMessage(Diagnostic.Kind kind, CharSequence text) {
    count.sent(text);
    delegate.printMessage(kind, text);
  }

  @Override
  public void printMessage(Diagnostic.Kind kind, CharSequence text, Element element) {
    count.sent(text);
    delegate.printMessage(kind, text, element);
  }

  @Override
  public void printMessage(
      Diagnostic.Kind kind, CharSequence text, Element element, AnnotationMirror annotation) {
    count.sent(text);
    delegate.printMessage(kind, text, element, annotation);
  }

  @Override
  public void printMessage(
      Diagnostic.Kind kind,
      CharSequence text,
      Element element,
      AnnotationMirror annotation,
      AnnotationValue value) {
    count.sent(text);
    delegate.printMessage(kind, text, element, annotation, value);
  }
}
