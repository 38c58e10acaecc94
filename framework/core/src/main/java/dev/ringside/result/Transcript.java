package dev.ringside.result;

import static dev.ringside.internal.text.Phrases.count;
import static java.util.stream.Collectors.joining;

import dev.ringside.internal.recording.Deferred;
import dev.ringside.internal.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a compilation as text. */
final class Transcript {
  private static final int MOST_LINES_OF_A_KIND = 12;
  private static final int MOST_LINES_OF_A_MESSAGE = 40;
  private static final int LONGEST_LINE = 500;
  private static final int ROUNDS_AT_EACH_END = 6;
  private static final String DETAIL = "       ";

  private final List<String> lines = new ArrayList<>();

  private Transcript() {}

  static String of(Round round) {
    Transcript transcript = new Transcript();
    transcript.round(round);
    return transcript.text();
  }

  static String of(Compilation compilation) {
    Transcript transcript = new Transcript();
    transcript.rounds(compilation);
    transcript.ending(compilation);
    return transcript.text();
  }

  static String headline(Compilation compilation) {
    List<Message> messages = compilation.messages();
    return compilation.compiler()
        + (compilation.succeeded() ? " succeeded: " : " failed: ")
        + String.join(
            ", ",
            count(compilation.rounds().size(), "round"),
            count(compilation.generatedFiles().size(), "generated file"),
            count(messages.stream().filter(Message::isError).count(), "error"),
            count(messages.stream().filter(Message::isWarning).count(), "warning"));
  }

  private String text() {
    return lines.stream().map(line -> Phrases.shortened(line, LONGEST_LINE)).collect(joining("\n"));
  }

  private void rounds(Compilation compilation) {
    List<Round> rounds = compilation.rounds();
    if (rounds.isEmpty()) {
      lines.add(compilation.processors().isEmpty() ? "No processors" : "No rounds");
      compilation.neverCalled().forEach(skip -> lines.add("  -  " + skip));
    }
    int hidden = rounds.size() - 2 * ROUNDS_AT_EACH_END;
    for (int i = 0; i < rounds.size(); i++) {
      if (i < ROUNDS_AT_EACH_END || i >= ROUNDS_AT_EACH_END + hidden) {
        round(rounds.get(i));
      } else if (i == ROUNDS_AT_EACH_END) {
        lines.add("... " + count(hidden, "more round"));
      }
    }
  }

  private void round(Round round) {
    lines.add(heading(round));
    int width =
        Stream.concat(
                round.calls().stream().map(Call::processorId),
                round.skipped().stream().map(Skip::processorId))
            .mapToInt(id -> id.name().length())
            .max()
            .orElse(0);
    int number = 0;
    List<ProcessorId> initialized = new ArrayList<>();
    for (Call call : round.calls()) {
      if (call instanceof Invocation invocation) {
        row(++number + ".", call.processorId(), width, invocation.summary());
      } else {
        initialized.add(call.processorId());
        if (!call.files().isEmpty() || !call.messages().isEmpty()) {
          row("", call.processorId(), width, "init");
        }
      }
      some(call.files(), DETAIL, "more file", file -> lines.add(DETAIL + describe(file)));
      messages(call.messages(), DETAIL);
    }
    round.skipped().forEach(skip -> row("-", skip.processorId(), width, skip.explanation()));
    if (!initialized.isEmpty()) {
      lines.add("  initialised: " + Phrases.list(initialized));
    }
    if (!round.unclaimed().isEmpty()) {
      lines.add("  unclaimed: " + Phrases.annotations(round.unclaimed()));
    }
  }

  private static String heading(Round round) {
    return "Round "
        + round.number()
        + (round.isLast()
            ? "   last"
            : "   roots: "
                + Phrases.list(round.roots())
                + (round.hasClaims()
                    ? "   annotations: " + Phrases.annotations(round.annotations())
                    : ""))
        + (round.errorRaised() ? "   error raised" : "");
  }

  private static String describe(GeneratedFile file) {
    int closed = file.closedInRound().orElse(0);
    String when = closed == 0 ? " (never closed)" : " (closed in round " + closed + ")";
    return "wrote " + file.path() + (closed == file.createdInRound() ? "" : when);
  }

  private void row(String bullet, ProcessorId id, int width, String text) {
    lines.add(String.format(Locale.ROOT, "  %-2s %-" + width + "s   %s", bullet, id, text));
  }

  private void ending(Compilation compilation) {
    Deferred.describe(compilation.recording()).ifPresent(lines::add);
    if (compilation.hadWrappedEnvironment() && !compilation.refusedCalls().isEmpty()) {
      lines.add("Refused by the Filer");
      some(compilation.refusedCalls(), "  ", "more call", call -> lines.add("  " + call));
    }
    List<Message> own =
        compilation.messages().stream().filter(message -> message.processorId().isEmpty()).toList();
    if (!own.isEmpty()) {
      lines.add("From " + compilation.compiler());
      messages(own, "  ");
      some(UncompiledSources.hints(compilation), "  ", "more hint", hint -> lines.add("  " + hint));
    }
    if (!compilation.output().isBlank()) {
      lines.add("Printed by " + compilation.compiler());
      some(compilation.output().lines().toList(), "  ", "more line", l -> lines.add("  " + l));
    }
    lines.add(
        headline(compilation)
            + "   phases: "
            + Phrases.list(compilation.phases().keySet()).toLowerCase(Locale.ROOT));
  }

  private void messages(List<Message> messages, String indent) {
    // Where the list is cut, a flood of notes must not hide the error.
    List<Message> shown = new ArrayList<>(messages);
    if (shown.size() > MOST_LINES_OF_A_KIND) {
      shown.sort((a, b) -> a.kind().compareTo(b.kind()));
    }
    some(
        shown,
        indent,
        "more message",
        message -> {
          Phrases.lines(message.toString().lines().toList(), MOST_LINES_OF_A_MESSAGE)
              .lines()
              .forEach(line -> lines.add(indent + line));
          message.lineContent().ifPresent(line -> lines.add(indent + "    " + line.strip()));
        });
  }

  private <T> void some(List<T> items, String indent, String noun, Consumer<T> writer) {
    items.stream().limit(MOST_LINES_OF_A_KIND).forEach(writer);
    if (items.size() > MOST_LINES_OF_A_KIND) {
      lines.add(indent + "... " + count(items.size() - MOST_LINES_OF_A_KIND, noun));
    }
  }
}
