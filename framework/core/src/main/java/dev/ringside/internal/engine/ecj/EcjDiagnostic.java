package dev.ringside.internal.engine.ecj;

import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One of ECJ's messages. ECJ gives the index of a range's last character, and javac the next. */
record EcjDiagnostic(Diagnostic<? extends JavaFileObject> original)
    implements Diagnostic<JavaFileObject> {
  @Override
  public long getEndPosition() {
    return original.getEndPosition() < 0 ? NOPOS : original.getEndPosition() + 1;
  }

  @Override
  public Kind getKind() {
    return original.getKind();
  }

  @Override
  public JavaFileObject getSource() {
    return original.getSource();
  }

  @Override
  public long getPosition() {
    return original.getPosition();
  }

  @Override
  public long getStartPosition() {
    return original.getStartPosition();
  }

  @Override
  public long getLineNumber() {
    return original.getLineNumber();
  }

  @Override
  public long getColumnNumber() {
    return original.getColumnNumber();
  }

  @Override
  public String getCode() {
    return original.getCode();
  }

  @Override
  public String getMessage(Locale locale) {
    return original.getMessage(locale);
  }
}
