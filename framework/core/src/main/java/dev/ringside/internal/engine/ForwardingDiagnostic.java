package dev.ringside.internal.engine;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** A compiler's message that differs from its original only in what is overridden. */
public interface ForwardingDiagnostic extends Diagnostic<JavaFileObject> {
  Diagnostic<? extends JavaFileObject> original();

  @Override
  default Kind getKind() {
    return original().getKind();
  }

  @Override
  default JavaFileObject getSource() {
    return original().getSource();
  }

  @Override
  default long getPosition() {
    return original().getPosition();
  }

  @Override
  default long getStartPosition() {
    return original().getStartPosition();
  }

  @Override
  default long getEndPosition() {
    return original().getEndPosition();
  }

  @Override
  default long getLineNumber() {
    return original().getLineNumber();
  }

  @Override
  default long getColumnNumber() {
    return original().getColumnNumber();
  }

  @Override
  default String getCode() {
    return original().getCode();
  }

  @Override
  default String getMessage(Locale locale) {
    return original().getMessage(locale);
  }
}
