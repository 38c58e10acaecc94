package dev.ringside.internal.watching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.watching.Timeline.OpenCall;
import dev.ringside.internal.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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

  /** Past the limit only the first messages are kept, since the rest repeat them. */
  private static final int KEPT_OF_TOO_MANY = 100;

  private record Moment(int round, @Nullable OpenCall call) {}

  final List<RecordedMessage> messages = new ArrayList<>();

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
    JavaFileObject source = diagnostic.getSource();
    OpenCall call = moment.call();
    messages.add(
        new RecordedMessage(
            diagnostic.getKind(),
            workspace.withoutRoot(text),
            code,
            source == null ? null : positionOf(diagnostic, source),
            call == null ? null : call.caller,
            moment.round()));
  }

  /** ECJ gives no code to processors' messages; javac's codes for processing hold ".proc.". */
  private Moment momentOf(@Nullable String code) {
    if (code != null && code.endsWith(FROM_A_MESSAGER) && now.round() == 0) {
      // Options have silenced the notes that mark calls, but javac reports as each round ends.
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

  private RecordedMessage.Position positionOf(Diagnostic<?> diagnostic, JavaFileObject source) {
    String name = source.getName();
    String path = workspace.withoutRoot(name);
    int line = (int) diagnostic.getLineNumber();
    String lineContent = null;
    for (Path folder : List.of(workspace.sourceOutput(), workspace.inputs())) {
      Optional<String> relative = Workspace.relative(folder, name);
      if (relative.isPresent()) {
        path = relative.get();
        List<String> all =
            lines.computeIfAbsent(workspace.current(folder.resolve(path)), MessageLog::readLines);
        lineContent = line > 0 && line <= all.size() ? all.get(line - 1) : null;
      }
    }
    return line <= 0
        ? new RecordedMessage.Position(path, -1, -1, -1, -1, -1, null)
        : new RecordedMessage.Position(
            path,
            line,
            (int) diagnostic.getColumnNumber(),
            (int) diagnostic.getStartPosition(),
            (int) diagnostic.getPosition(),
            (int) diagnostic.getEndPosition(),
            lineContent);
  }

  private static List<String> readLines(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8).lines().toList();
    } catch (IOException gone) {
      return List.of();
    }
  }
}
