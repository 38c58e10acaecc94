package dev.ringside.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.CrashException;
import dev.ringside.LimitExceededException;
import dev.ringside.TestCompiler;
import dev.ringside.internal.base.JavaTokens;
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

  /** The arguments of Generated hold dates and the names of tools by design. */
  private static byte[] comparable(GeneratedFile file) {
    String text = file.content().isJava() ? new String(file.bytes(), UTF_8) : "";
    if (!text.contains("Generated")) {
      return file.bytes();
    }
    StringBuilder kept = new StringBuilder();
    int copied = 0;
    String annotation = "";
    for (JavaTokens tokens = new JavaTokens(text); tokens.nextCode(); ) {
      if (tokens.is("(") && annotation.matches("@(.*\\.)?Generated")) {
        int start = tokens.end();
        for (int depth = 1; depth > 0 && tokens.nextCode(); ) {
          depth += tokens.is("(") ? 1 : tokens.is(")") ? -1 : 0;
        }
        // Keeps the line ends, so that a diff's line numbers stay true.
        kept.append(text, copied, start)
            .append(text.substring(start, tokens.start()).replaceAll("[^\n]", ""));
        copied = tokens.start();
      }
      boolean continuesName = tokens.is(".") || annotation.endsWith(".") || annotation.equals("@");
      annotation =
          tokens.is("@")
              ? "@"
              : !annotation.isEmpty() && continuesName ? annotation + tokens.token() : "";
    }
    return kept.append(text, copied, text.length()).toString().getBytes(UTF_8);
  }
}
