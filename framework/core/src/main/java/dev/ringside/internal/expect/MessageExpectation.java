package dev.ringside.internal.expect;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.markers.MessageText;
import dev.ringside.internal.markers.Severity;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Some messages, narrowed step by step. Each step fails if it leaves none. */
public final class MessageExpectation {
  private static final int MOST_SHOWN = 5;

  private final Compilation compilation;
  private final String description;
  private final List<Message> messages;

  private MessageExpectation(Compilation compilation, String description, List<Message> messages) {
    this.compilation = compilation;
    this.description = description;
    this.messages = messages;
  }

  /** All messages of a kind. It does not fail if there are none, since the next step will. */
  static MessageExpectation of(Compilation compilation, Severity severity) {
    return new MessageExpectation(
        compilation,
        severity.withArticle(),
        compilation.messages().stream().filter(severity::includes).toList());
  }

  public List<Message> messages() {
    return messages;
  }

  public MessageExpectation any() {
    return narrow("", message -> true);
  }

  public MessageExpectation containing(String text) {
    requireText(text);
    return narrow(" containing \"" + text + "\"", message -> MessageText.contains(message, text));
  }

  public MessageExpectation containingMatch(Pattern pattern) {
    if (pattern.matcher("").find() && pattern.matcher("\0").find()) {
      throw new IllegalArgumentException(
          "The pattern /" + pattern + "/ would match anything. Make it demand some of the words.");
    }
    return narrow(" matching /" + pattern + "/", message -> pattern.matcher(message.text()).find());
  }

  public MessageExpectation withCode(String code) {
    return narrow(
        " with the code " + code,
        message -> message.code().equals(Optional.of(code)),
        message -> "code " + message.code().orElse("none"));
  }

  public MessageExpectation from(String processor) {
    ProcessorId id = new Lookup(compilation).processor(processor).id();
    requireKnownReporters(compilation);
    return narrow(
        " from " + id,
        message -> message.processorId().equals(Optional.of(id)),
        message -> "from " + message.processorId().map(ProcessorId::name).orElse("the compiler"));
  }

  public MessageExpectation inRound(int number) {
    OptionalInt round = OptionalInt.of(new Lookup(compilation).round(number).number());
    requireKnownReporters(compilation);
    return narrow(
        " in round " + number,
        message -> message.round().equals(round),
        message ->
            message.round().isEmpty() ? "in no round" : "round " + message.round().getAsInt());
  }

  public MessageExpectation inFile(String path) {
    boolean isWholePath = compilation.sources().stream().anyMatch(file -> file.path().equals(path));
    return narrow(
        " in " + path,
        message ->
            message
                .file()
                .filter(file -> file.equals(path) || (!isWholePath && file.endsWith("/" + path)))
                .isPresent());
  }

  public MessageExpectation onLine(long line) {
    return narrow(" on line " + line, message -> is(message.line(), line));
  }

  public MessageExpectation onLineContaining(String text) {
    requireText(text);
    return narrow(
        " on a line containing \"" + text + "\"",
        message -> message.lineContent().filter(line -> line.contains(text)).isPresent());
  }

  public MessageExpectation atColumn(long column) {
    return narrow(
        " at column " + column,
        message -> is(message.column(), column),
        message ->
            message.column().isEmpty() ? "no column" : "column " + message.column().getAsInt());
  }

  public MessageExpectation withoutPosition() {
    return narrow(" without a position", message -> message.file().isEmpty());
  }

  public void times(int count) {
    if (messages.size() != count) {
      throw new Unmet(
          "Expected "
              + description
              + " "
              + Phrases.count(count, "time")
              + ", but found "
              + messages.size()
              + ":\n"
              + show(message -> ""),
          compilation);
    }
  }

  static void requireText(String text) {
    if (text.isBlank()) {
      throw new IllegalArgumentException(
          "Blank text would match anything. Give some of the words.");
    }
  }

  static void requireKnownReporters(Compilation compilation) {
    for (Message message : compilation.messages()) {
      if (message.processorId().isEmpty()
          && message.code().map(code -> code.endsWith(".proc.messager")).orElse(true)) {
        throw new Unmet(
            "Cannot tell which processor reported what, since the options silence notes."
                + " Leave out -nowarn, -Xlint:none, or what else silences them.",
            compilation);
      }
    }
  }

  /** Keeps the messages that pass a test, which the condition words after a blank. */
  public MessageExpectation narrow(String condition, Predicate<Message> test) {
    return narrow(condition, test, message -> "");
  }

  private MessageExpectation narrow(
      String condition, Predicate<Message> test, Function<Message, String> detail) {
    List<Message> kept = messages.stream().filter(test).toList();
    if (kept.isEmpty()) {
      throw new Unmet(
          "Expected "
              + description
              + condition
              + (messages.isEmpty()
                  ? ", but there was none of that kind."
                  : ", but found only:\n" + show(detail)),
          compilation);
    }
    if (!condition.isEmpty()) {
      TestScope.noteAsserted(compilation, kept);
    }
    return new MessageExpectation(compilation, description + condition, kept);
  }

  private String show(Function<Message, String> detail) {
    int hidden = messages.size() - MOST_SHOWN;
    return messages.stream()
            .limit(MOST_SHOWN)
            .map(message -> Quotes.message(message, detail.apply(message)))
            .collect(joining("\n"))
        + (hidden > 0 ? "\n  ... and " + hidden + " more" : "");
  }

  private static boolean is(OptionalInt actual, long expected) {
    return actual.isPresent() && actual.getAsInt() == expected;
  }
}
