package dev.ringside.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ringside.audit.Snapshot.Said;
import dev.ringside.audit.Snapshot.Written;
import dev.ringside.internal.text.ByteOrderMark;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two snapshots as text, since any change of a generated file defeats build caches. */
record Changes(SourceComparison masks) {
  List<Change> between(Snapshot before, Snapshot after) {
    List<Change> changes = new ArrayList<>();
    if (!before.outcome().equals(after.outcome())) {
      Snapshot worse = after.detail().isEmpty() ? before : after;
      changes.add(
          new Change(
              Change.OUTCOME,
              worse.culprit(),
              before.outcome(),
              after.outcome() + after.detail(),
              "The plain compilation "
                  + before.outcome()
                  + ", but this one "
                  + after.outcome()
                  + ":\n"
                  + worse.detail().indent(2).stripTrailing()));
      if (after.outcome().equals(Snapshot.CRASHED)) {
        return changes;
      }
    } else {
      ofMessages(before.messages(), after.messages()).ifPresent(changes::add);
    }
    Set<String> paths = new TreeSet<>(before.files().keySet());
    paths.addAll(after.files().keySet());
    for (String path : paths) {
      ofFile(path, before.files().get(path), after.files().get(path)).ifPresent(changes::add);
    }
    return changes;
  }

  private Optional<Change> ofMessages(List<Said> before, List<Said> after) {
    String left = sorted(before);
    String right = sorted(after);
    Set<Said> inBoth = new HashSet<>(before);
    inBoth.retainAll(new HashSet<>(after));
    String processor =
        Stream.concat(after.stream(), before.stream())
            .filter(said -> !inBoth.contains(said))
            .map(Said::processor)
            .findFirst()
            .orElse("");
    return diff(left.getBytes(UTF_8), right.getBytes(UTF_8))
        .map(
            diff ->
                new Change(
                    Change.MESSAGES, processor, left, right, "The messages differ:\n" + diff));
  }

  private Optional<Change> ofFile(String path, @Nullable Written before, @Nullable Written after) {
    Optional<String> description =
        before == null
            ? Optional.of(path + " is generated only here.")
            : after == null
                ? Optional.of(path + " is not generated here.")
                : diff(before.bytes(), after.bytes()).map(diff -> path + " differs:\n" + diff);
    String processor = after != null ? after.processor() : before != null ? before.processor() : "";
    return description.map(text -> new Change(path, processor, text(before), text(after), text));
  }

  private Optional<String> diff(byte[] before, byte[] after) {
    // A comparison forgives a mark on the expected side, but here both sides are output.
    if (ByteOrderMark.starts(before) && !ByteOrderMark.starts(after)) {
      return Optional.of(
          "  line 1: only the plain compilation's file starts with a byte-order mark");
    }
    return masks
        .compare(Source.at("text", before), Source.at("text", after))
        .map(difference -> difference.description().lines().limit(16).collect(joining("\n")))
        .map(text -> text.indent(2).stripTrailing());
  }

  private static String text(@Nullable Written file) {
    return file == null ? "" : new String(file.bytes(), UTF_8);
  }

  private static String sorted(List<Said> messages) {
    return messages.stream().map(said -> said.text() + "\n").sorted().collect(joining());
  }
}
