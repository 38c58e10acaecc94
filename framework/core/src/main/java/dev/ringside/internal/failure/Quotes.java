package dev.ringside.internal.failure;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Quotes messages and source lines in the text of a failure. */
public final class Quotes {
  private static final int LONGEST_TEXT = 1_000;
  private static final int WIDEST_LINE = 200;

  private Quotes() {}

  /** A line that says so if generated code does not compile, and otherwise nothing. */
  public static String aboutGeneratedCode(Compilation compilation) {
    return aboutGeneratedCode(compilation, compilation.messages());
  }

  /** The same line, if one of these messages is an error in generated code. */
  public static String aboutGeneratedCode(Compilation compilation, List<Message> messages) {
    Map<String, GeneratedFile> sources = new HashMap<>();
    compilation.generatedFiles().stream()
        .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
        .forEach(file -> sources.put(file.path(), file));
    return messages.stream()
        .filter(message -> message.isError() && message.processorId().isEmpty())
        .flatMap(error -> error.file().map(sources::get).stream())
        .findFirst()
        .map(file -> "Generated code does not compile: " + OutputNames.origin(file) + ".\n")
        .orElse("");
  }

  /** The end of a sentence that introduces the first message of a kind. */
  public static String firstMessage(Compilation compilation, Predicate<Message> kind) {
    return compilation.messages().stream()
        .filter(kind)
        .findFirst()
        .map(message -> ":\n" + message(message))
        .orElse(".");
  }

  public static String message(Message message) {
    return message(message, "");
  }

  public static String message(Message message, String detail) {
    return "  "
        + Phrases.shortened(message.toString(), LONGEST_TEXT).replace("\n", "\n  ")
        + (detail.isEmpty() ? "" : "   (" + detail + ")")
        + message.lineContent().map(Quotes::sourceLine).orElse("");
  }

  /** A line of a source, indented on a new line. */
  public static String sourceLine(String line) {
    return "\n      " + Phrases.shortened(line.strip(), WIDEST_LINE);
  }
}
