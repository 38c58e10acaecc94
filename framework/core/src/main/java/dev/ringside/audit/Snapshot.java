package dev.ringside.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.CrashException;
import dev.ringside.LimitExceededException;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.source.Source;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What an audit compares of a compilation.
 *
 * @param outcome {@link #SUCCEEDED}, {@link #FAILED} or {@link #CRASHED}
 * @param culprit the processor that crashed or reported the first error, or empty
 * @param detail the crash or the first error, or empty
 */
record Snapshot(
    String outcome, String culprit, String detail, List<Said> messages, Map<String, Written> files)
    implements Serializable {

  static final String SUCCEEDED = "succeeded";
  static final String FAILED = "failed";
  static final String CRASHED = "crashed";

  /** The name of the audit's own stubs, whose output is not compared. */
  static final String OWN_STUB = "AuditStub";

  /** They hold dates and the names of tools by design, even where they stand in a comment. */
  private static final Pattern GENERATED_ARGUMENTS =
      Pattern.compile(
          "(@(?:[\\w.]+\\.)?Generated\\s*\\()((?:\"(?:\\\\.|[^\"\\\\])*+\"|[^()\"])*+)\\)");

  /**
   * An error, or a processor's warning. Notes tell of progress, which variations rightly change.
   */
  record Said(String processor, String file, String text) implements Serializable {}

  @SuppressWarnings("ArrayRecordComponent") // Compared by content, never by equals.
  record Written(String processor, byte[] bytes) implements Serializable {}

  /**
   * Compiles, and takes a crash as one more outcome. The listener gets any result that there is.
   */
  static Snapshot take(
      TestCompiler compiler, List<Source> sources, Consumer<Compilation> listener) {
    TestCompiler watched = compiler.withListener(listener);
    try {
      return of(watched.compile(sources));
    } catch (CrashException crash) {
      Throwable cause = crash.getCause();
      String where =
          cause == null || cause.getStackTrace().length == 0
              ? ""
              : "\n    at " + cause.getStackTrace()[0];
      return crashed(
          crash.processorId().map(ProcessorId::name).orElse(""), headline(crash) + where);
    } catch (LimitExceededException | AssertionError stopped) {
      return crashed("", headline(stopped));
    }
  }

  static Snapshot of(Compilation compilation) {
    List<Said> messages = new ArrayList<>();
    for (Message message : compilation.messages()) {
      if (message.isError() || (message.isWarning() && message.processorId().isPresent())) {
        String text = (message.isError() ? "error: " : "warning: ") + message.text();
        messages.add(new Said(nameOf(message), message.file().orElse(""), text));
      }
    }
    Map<String, Written> files = new TreeMap<>();
    for (GeneratedFile file : compilation.generatedFiles()) {
      if (!file.processorId().name().equals(OWN_STUB)
          && !file.path().startsWith("ringside/filler/")) {
        files.put(file.path(), new Written(file.processorId().name(), comparable(file)));
      }
    }
    List<Message> errors = compilation.messages().stream().filter(Message::isError).toList();
    Message first =
        errors.stream()
            .filter(error -> error.processorId().isPresent())
            .findFirst()
            .or(() -> errors.stream().findFirst())
            .orElse(null);
    return new Snapshot(
        compilation.succeeded() ? SUCCEEDED : FAILED,
        first == null ? "" : nameOf(first),
        first == null ? "" : first.toString(),
        messages,
        files);
  }

  Snapshot keeping(Predicate<Said> message, Predicate<Map.Entry<String, Written>> file) {
    Map<String, Written> kept = new TreeMap<>(files);
    kept.entrySet().removeIf(file.negate());
    return new Snapshot(outcome, culprit, detail, messages.stream().filter(message).toList(), kept);
  }

  private static Snapshot crashed(String processor, String detail) {
    return new Snapshot(CRASHED, processor, detail, List.of(), Map.of());
  }

  private static String headline(Throwable thrown) {
    return String.valueOf(thrown.getMessage()).lines().findFirst().orElse("");
  }

  private static String nameOf(Message message) {
    return message.processorId().map(ProcessorId::name).orElse("");
  }

  /** Keeps the line ends, so that a diff's line numbers stay true. */
  private static byte[] comparable(GeneratedFile file) {
    if (!file.content().isJava()) {
      return file.bytes();
    }
    return GENERATED_ARGUMENTS
        .matcher(new String(file.bytes(), UTF_8))
        .replaceAll(found -> "$1" + found.group(2).replaceAll("[^\\n]", "") + ")")
        .getBytes(UTF_8);
  }
}
