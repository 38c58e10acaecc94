package dev.ringside.compiletesting;

import dev.ringside.result.Message;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A recorded message as the compiler's diagnostic. Its text is the same in every locale. */
final class MessageDiagnostic implements Diagnostic<JavaFileObject> {
  private final Message message;
  private final @Nullable JavaFileObject source;
  private final String lintCategory;

  MessageDiagnostic(Message message, @Nullable JavaFileObject source, String lintCategory) {
    this.lintCategory = lintCategory;
    this.message = message;
    this.source = source;
  }

  @Override
  public Kind getKind() {
    return message.kind();
  }

  @Override
  public @Nullable JavaFileObject getSource() {
    return source;
  }

  @Override
  public long getPosition() {
    return message.offset().orElse((int) NOPOS);
  }

  @Override
  public long getStartPosition() {
    return message.startOffset().orElse((int) NOPOS);
  }

  @Override
  public long getEndPosition() {
    return message.endOffset().orElse((int) NOPOS);
  }

  @Override
  public long getLineNumber() {
    return message.line().orElse((int) NOPOS);
  }

  @Override
  public long getColumnNumber() {
    return message.column().orElse((int) NOPOS);
  }

  @Override
  public @Nullable String getCode() {
    return message.code().orElse(null);
  }

  @Override
  public String getMessage(@Nullable Locale locale) {
    return message.text();
  }

  /** As javac prints it, with the line and a caret after the first line of the text. */
  @Override
  public String toString() {
    String label =
        message.isError() ? "error: " : message.isWarning() ? "warning: " + lintCategory : "Note: ";
    if (source == null || getPosition() == NOPOS) {
      return label + message.text();
    }
    String[] text = message.text().split("\n", 2);
    return source.getName()
        + ":"
        + getLineNumber()
        + ": "
        + label
        + text[0]
        + quotedLine(source)
        + (text.length > 1 ? "\n" + text[1] : "");
  }

  private String quotedLine(JavaFileObject file) {
    String content = Contents.text(file);
    int at = (int) Math.min(getPosition(), content.length());
    int start = Math.max(content.lastIndexOf('\n', at - 1), content.lastIndexOf('\r', at - 1)) + 1;
    String line = content.substring(start).lines().findFirst().orElse("");
    return line.isEmpty()
        ? ""
        : "\n" + line + "\n" + line.substring(0, at - start).replaceAll("[^\t]", " ") + "^";
  }
}
