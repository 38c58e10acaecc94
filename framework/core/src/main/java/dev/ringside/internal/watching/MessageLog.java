package dev.ringside.internal.watching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.request.Limits;
import dev.ringside.internal.watching.Timeline.OpenCall;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Copies diagnostics and tells whose they are. Compilers hold messages back but keep their order,
 * so a mark sent through the Messager around each call shows who reported what came between.
 */
final class MessageLog implements DiagnosticListener<JavaFileObject> {
  static final String MARK = "ringside-mark\u2063";

  private static final String FROM_A_MESSAGER = ".proc.messager";

  /** Of a flood, the start says all. */
  private static final int KEPT_OF_TOO_MANY = 100;

  private record Moment(int round, @Nullable OpenCall call) {}

  final List<During<Message>> messages = new ArrayList<>();

  private final Workspace workspace;
  private final Timeline timeline;
  private final Diagnostic.Kind markKind;
  private final MessageCount count;
  private final List<Moment> marks = new ArrayList<>();
  private final Map<Path, List<String>> lines = new HashMap<>();
  private Moment now = new Moment(0, null);
  private Predicate<Diagnostic.Kind> isShown = kind -> true;

  MessageLog(Workspace workspace, Timeline timeline, Limits limits, Diagnostic.Kind markKind) {
    this.workspace = workspace;
    this.timeline = timeline;
    this.markKind = markKind;
    this.count = new MessageCount(timeline, limits);
  }

  synchronized void showOnly(Predicate<Diagnostic.Kind> filter) {
    isShown = filter;
  }

  void mark(Messager messager) {
    marks.add(new Moment(timeline.round(), timeline.running()));
    messager.printMessage(markKind, MARK + (marks.size() - 1));
  }

  @Override
  public synchronized void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    String text = String.valueOf(diagnostic.getMessage(Locale.ROOT));
    if (text.equals(MARK)) {
      return;
    }
    if (text.startsWith(MARK)) {
      now = marks.get(Integer.parseInt(text.substring(MARK.length())));
      return;
    }
    if (!isShown.test(diagnostic.getKind())) {
      return;
    }
    if (timeline.halt() instanceof Halt.Limit limit && messages.size() >= KEPT_OF_TOO_MANY) {
      throw new Error(limit.description()); // Millions more may be waiting.
    }
    String code = diagnostic.getCode();
    Moment moment = momentOf(code);
    if (code == null || code.endsWith(FROM_A_MESSAGER)) {
      count(moment, text);
    }
    Optional<Position> position = Optional.ofNullable(diagnostic.getSource()).map(this::locate);
    OptionalInt line = positive(diagnostic.getLineNumber());
    Message message =
        new Message(
            diagnostic.getKind(),
            workspace.withoutRoot(text),
            Optional.ofNullable(code),
            position.map(Position::path),
            line,
            line.isPresent() ? positive(diagnostic.getColumnNumber()) : OptionalInt.empty(),
            position.flatMap(found -> lineContent(found.file(), line)),
            Optional.ofNullable(moment.call()).map(call -> call.processor),
            positive(moment.round()));
    messages.add(new During<>(moment.call(), message));
  }

  /** ECJ gives no code to processors' messages; javac's codes for processing hold ".proc.". */
  private Moment momentOf(@Nullable String code) {
    if (code != null && code.endsWith(FROM_A_MESSAGER) && now.round() == 0) {
      // The options drop the marks, but javac hands a round's messages over as it ends.
      return new Moment(timeline.round(), timeline.callOfTheOnlyProcessor());
    }
    return code == null || code.contains(".proc.") ? now : new Moment(0, null);
  }

  private void count(Moment moment, String text) {
    try {
      count.add(moment.call(), text);
    } catch (Error tooMany) {
      messages.subList(Math.min(KEPT_OF_TOO_MANY, messages.size()), messages.size()).clear();
      throw tooMany;
    }
  }

  private record Position(String path, @Nullable Path file) {}

  private Position locate(JavaFileObject source) {
    for (Path folder : List.of(workspace.inputs(), workspace.sourceOutput())) {
      Optional<String> path = Workspace.relative(folder, source.getName());
      if (path.isPresent()) {
        return new Position(path.get(), folder.resolve(path.get()));
      }
    }
    return new Position(workspace.withoutRoot(source.getName()), null);
  }

  private Optional<String> lineContent(@Nullable Path file, OptionalInt line) {
    if (file == null || line.isEmpty()) {
      return Optional.empty();
    }
    List<String> content = lines.computeIfAbsent(file, MessageLog::readLines);
    return line.getAsInt() <= content.size()
        ? Optional.of(content.get(line.getAsInt() - 1))
        : Optional.empty();
  }

  private static List<String> readLines(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8).lines().toList();
    } catch (IOException gone) {
      return List.of();
    }
  }

  private static OptionalInt positive(long number) {
    return number > 0 ? OptionalInt.of((int) number) : OptionalInt.empty();
  }
}
