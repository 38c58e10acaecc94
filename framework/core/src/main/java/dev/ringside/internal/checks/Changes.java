package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.collect.Sets;
import dev.ringside.internal.generated.StableText;
import dev.ringside.internal.generated.TextForm;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Compares two compilations as text, since any change of a generated file defeats build caches. */
record Changes(SourceComparison masks) {
  /**
   * What to compare.
   *
   * @param wording the text of a message to compare, or nothing to leave it out
   */
  record Focus(Function<Message, Optional<String>> wording, Predicate<GeneratedFile> files) {
    static final Focus EVERYTHING = new Focus(Changes::wordingOf, file -> true);
  }

  /** Notes tell of progress, which variations rightly change. */
  static Optional<String> wordingOf(Message message) {
    return message.isError() || (message.isWarning() && message.processorId().isPresent())
        ? Optional.of((message.isError() ? "error: " : "warning: ") + message.text())
        : Optional.empty();
  }

  static String reporterOf(Message message) {
    return message.processorId().map(ProcessorId::name).orElse("");
  }

  /** A file's content without what may vary. It keeps its line ends, and so its line numbers. */
  static byte[] comparable(GeneratedFile file) {
    return StableText.of(file.content());
  }

  static Change ofEnding(Ending before, Ending after) {
    Ending worse = after.detail().isEmpty() ? before : after;
    return new Change(
        Change.OUTCOME,
        worse.culprit(),
        before.kind().toString(),
        after.kind() + after.detail(),
        "The plain compilation "
            + before.kind()
            + ", but this one "
            + after.kind()
            + ":\n"
            + worse.detail().indent(2).stripTrailing(),
        Optional.empty());
  }

  List<Change> between(Compilation before, Compilation after, Focus focus) {
    List<Change> changes = new ArrayList<>();
    Ending first = Ending.of(before);
    Ending second = Ending.of(after);
    if (first.kind() == second.kind()) {
      ofMessages(before.messages(), after.messages(), focus).ifPresent(changes::add);
    } else {
      changes.add(ofEnding(first, second));
    }
    if (second.kind() == Ending.Kind.CRASHED) {
      return changes;
    }
    Map<String, GeneratedFile> left = filesOf(before, focus);
    Map<String, GeneratedFile> right = filesOf(after, focus);
    for (String subject : new TreeSet<>(Sets.union(left.keySet(), right.keySet()))) {
      GeneratedFile old = left.get(subject);
      GeneratedFile now = right.get(subject);
      if (old != null && now != null) {
        ofContent(old, comparable(now)).ifPresent(changes::add);
      } else {
        changes.add(ofPresence(Objects.requireNonNull(old == null ? now : old), old == null));
      }
    }
    return changes;
  }

  Optional<Change> ofContent(GeneratedFile file, byte[] after) {
    byte[] before = comparable(file);
    Optional<Difference> difference = compare(before, after);
    Optional<String> form =
        difference.isEmpty() ? TextForm.change(before, after) : Optional.empty();
    if (difference.isEmpty() && form.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Change(
            subjectOf(file),
            file.processorId().name(),
            new String(before, UTF_8),
            new String(after, UTF_8),
            subjectOf(file) + " differs:" + form.map(remark -> "\n  " + remark).orElse(""),
            difference));
  }

  private static Change ofPresence(GeneratedFile file, boolean isNew) {
    String text = new String(comparable(file), UTF_8);
    return new Change(
        subjectOf(file),
        file.processorId().name(),
        isNew ? "" : text,
        isNew ? text : "",
        subjectOf(file) + (isNew ? " is generated only here." : " is not generated here."),
        Optional.empty());
  }

  private Optional<Change> ofMessages(List<Message> before, List<Message> after, Focus focus) {
    Set<String> inBoth =
        Sets.intersection(Set.copyOf(texts(before, focus)), Set.copyOf(texts(after, focus)));
    String processor =
        Stream.concat(after.stream(), before.stream())
            .filter(
                message -> focus.wording().apply(message).filter(not(inBoth::contains)).isPresent())
            .map(Changes::reporterOf)
            .findFirst()
            .orElse("");
    String left = String.join("", texts(before, focus).stream().map(text -> text + "\n").toList());
    String right = String.join("", texts(after, focus).stream().map(text -> text + "\n").toList());
    return compare(left.getBytes(UTF_8), right.getBytes(UTF_8))
        .map(difference ->
            new Change(
                Change.MESSAGES,
                processor,
                left,
                right,
                "The messages differ:",
                Optional.of(difference)));
  }

  private Optional<Difference> compare(byte[] before, byte[] after) {
    return masks.compare(Source.at("text", before), Source.at("text", after));
  }

  private static List<String> texts(List<Message> messages, Focus focus) {
    return messages.stream().flatMap(one -> focus.wording().apply(one).stream()).sorted().toList();
  }

  private static Map<String, GeneratedFile> filesOf(Compilation compilation, Focus focus) {
    return compilation.generatedFiles().stream()
        .filter(file -> !file.processorId().name().equals(Trials.OWN_STUB))
        // A file that was only asked for, to learn its place, is not in a build's output.
        .filter(file -> file.closedInRound().isPresent() || file.bytes().length > 0)
        .filter(focus.files())
        .collect(toMap(Changes::subjectOf, file -> file));
  }

  /** One path can be in both outputs. */
  static String subjectOf(GeneratedFile file) {
    boolean isUsual = file.content().isCode() == (file.location() == SOURCE_OUTPUT);
    return file.path() + (isUsual ? "" : " in " + file.location());
  }
}
