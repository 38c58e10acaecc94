package dev.ringside.internal.engine.ecj;

import dev.ringside.internal.engine.ForwardingDiagnostic;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One of ECJ's messages. ECJ gives the index of a range's last character, and javac the next. */
record EcjDiagnostic(Diagnostic<? extends JavaFileObject> original)
    implements ForwardingDiagnostic {
  @Override
  public long getEndPosition() {
    return original.getEndPosition() < 0 ? NOPOS : original.getEndPosition() + 1;
  }
}
