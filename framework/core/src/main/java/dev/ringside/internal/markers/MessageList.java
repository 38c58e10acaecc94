package dev.ringside.internal.markers;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.markers.Markers.Marker;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Pairs the messages of a compilation one to one with markers, or with the entries of a list. */
public final class MessageList {
  private static final Pattern ENTRY = Pattern.compile("(?s)(error|warning|note):\\s*(\\S.*)");
  private static final int MOST_PROBLEMS = 20;

  private final Compilation compilation;
  private final List<Message> messages;
  private final Map<String, List<Integer>> messagesByPlace = new HashMap<>();
  private final Map<Integer, Marker> takenBy = new HashMap<>();

  public MessageList(Compilation compilation) {
    this.compilation = compilation;
    this.messages = compilation.messages();
  }

  public void requireExactly(String... entries) {
    List<Marker> expected = Arrays.stream(entries).map(MessageList::parse).toList();
    require(
        "Expected exactly the given messages.", problems(expected, message -> "", message -> true));
    TestScope.noteAsserted(compilation, messages);
  }

  public void requireMarked() {
    requireMarked(message -> !message.isNote());
  }

  /** After a crash, javac reports the types that later rounds would have generated as missing. */
  public void requireMarkedUpToACrash() {
    requireMarked(message -> !message.isNote() && message.processorId().isPresent());
  }

  private void requireMarked(Predicate<Message> needsAMarker) {
    List<Marker> markers = Markers.in(compilation);
    List<String> problems = problemsWith(markers, needsAMarker);
    List<Message> unmarked =
        IntStream.range(0, messages.size())
            .filter(i -> !takenBy.containsKey(i) && needsAMarker.test(messages.get(i)))
            .mapToObj(messages::get)
            .toList();
    require(
        Quotes.aboutGeneratedCode(compilation, unmarked)
            + (markers.isEmpty()
                ? "Expected no error or warning, since the sources mark none, as with //~ error: text."
                : "Expected the messages that the sources mark with //~, and no other error or warning."),
        problems);
  }

  /**
   * The first mismatch between messages and markers. If there are no markers, the first error that
   * no processor under test reported.
   */
  public Optional<String> firstUnexpectedMessage() {
    List<Marker> markers = Markers.in(compilation);
    if (!markers.isEmpty()) {
      return problemsWith(markers, message -> !message.isNote()).stream().findFirst();
    }
    List<ProcessorId> tested =
        compilation.processorsUnderTest().stream().map(ProcessorInfo::id).toList();
    return messages.stream()
        .filter(m -> m.isError() && m.processorId().filter(tested::contains).isEmpty())
        .findFirst()
        .map(error -> "This error is neither its own nor marked:\n" + Quotes.message(error));
  }

  private void require(String headline, List<String> problems) {
    if (!problems.isEmpty()) {
      throw new Unmet(headline + "\n" + Phrases.lines(problems, MOST_PROBLEMS), compilation);
    }
  }

  private List<String> problemsWith(List<Marker> markers, Predicate<Message> needsAMarker) {
    Set<String> inputs = compilation.sources().stream().map(Source::path).collect(toSet());
    return problems(
        markers,
        message ->
            message.line().isPresent() && inputs.contains(message.file().orElse(""))
                ? message.file().orElseThrow() + ":" + message.line().getAsInt()
                : "",
        needsAMarker);
  }

  private List<String> problems(
      List<Marker> expected, Function<Message, String> place, Predicate<Message> mustBeExpected) {
    for (int i = 0; i < messages.size(); i++) {
      messagesByPlace
          .computeIfAbsent(place.apply(messages.get(i)), key -> new ArrayList<>())
          .add(i);
    }
    List<String> problems = new ArrayList<>();
    boolean asksWhoOrWhere =
        expected.stream()
            .anyMatch(marker -> !marker.processor().isEmpty() || marker.code() != null);
    for (Marker marker : expected) {
      if (!assign(marker, new HashSet<>())) {
        problems.add(
            "Missing: "
                + marker.severity().withArticle()
                + " containing \""
                + marker.text()
                + "\""
                + (marker.processor().isEmpty() ? "" : " from " + marker.processor())
                + (marker.code() == null ? "" : " that points at `" + marker.code().text() + "`")
                + (marker.written().isEmpty()
                    ? ""
                    : (marker.place().isEmpty() ? " without a position, marked at " : " at ")
                        + marker.written()));
      }
    }
    for (int i = 0; i < messages.size(); i++) {
      if (!takenBy.containsKey(i) && mustBeExpected.test(messages.get(i))) {
        String detail = asksWhoOrWhere ? whoAndWhere(messages.get(i)) : "";
        problems.add("Unexpected: " + Quotes.message(messages.get(i), detail).stripLeading());
      }
    }
    return problems;
  }

  /**
   * Gives a marker a message that fits it. If all such are taken, it tries to move one of their
   * markers to another message, so that the order of the markers does not matter.
   */
  private boolean assign(Marker marker, Set<Integer> tried) {
    List<Integer> candidates = messagesByPlace.getOrDefault(marker.place(), List.of());
    for (int index : candidates) {
      if (!takenBy.containsKey(index) && fits(marker, index)) {
        takenBy.put(index, marker);
        return true;
      }
    }
    for (int index : candidates) {
      Marker holder = takenBy.get(index);
      if (holder != null && fits(marker, index) && tried.add(index) && assign(holder, tried)) {
        takenBy.put(index, marker);
        return true;
      }
    }
    return false;
  }

  private boolean fits(Marker marker, int index) {
    Message message = messages.get(index);
    return marker.severity().includes(message)
        && MessageText.contains(message, marker.text())
        && (marker.processor().isEmpty()
            || message
                .processorId()
                .filter(id -> Reporters.isCalled(id, marker.processor()))
                .isPresent())
        && (marker.code() == null || marker.code().holds(message.offset().orElse(-1)));
  }

  /** Who reported a message, and the code that it points at. */
  private String whoAndWhere(Message message) {
    return "from "
        + message.processorId().map(ProcessorId::name).orElse(compilation.compiler() + " itself")
        + compilation.sources().stream()
            .filter(source ->
                message.offset().isPresent() && source.path().equals(message.file().orElse("")))
            .flatMap(
                source -> source.text().substring(message.offset().getAsInt()).lines().limit(1))
            .map(rest ->
                ", at `" + Phrases.shortened(rest.replaceFirst("//.*", "").strip(), 30) + "`")
            .findFirst()
            .orElse("");
  }

  private static Marker parse(String entry) {
    Matcher parts = ENTRY.matcher(entry);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "Write a message as \"error: text\", \"warning: text\" or \"note: text\", not as \""
              + entry
              + "\".");
    }
    return new Marker(Severity.named(parts.group(1)), parts.group(2), "", "", "", null);
  }
}
