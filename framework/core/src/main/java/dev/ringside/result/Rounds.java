package dev.ringside.result;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedRound;
import dev.ringside.internal.recording.Recording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sorts a recording's calls, files and messages into its rounds. */
final class Rounds {
  private Rounds() {}

  static List<Round> of(
      Recording recording,
      List<ProcessorInfo> processors,
      List<GeneratedFile> files,
      List<Message> messages) {
    ListMultimap<Caller, GeneratedFile> filesByCaller = ArrayListMultimap.create();
    recording
        .overwritten()
        .forEach(file -> filesByCaller.put(file.creator(), new GeneratedFile(file)));
    files.forEach(file -> filesByCaller.put(file.state().creator(), file));
    ListMultimap<Caller, Message> messagesByCaller = ArrayListMultimap.create();
    for (Message message : messages) {
      Caller reporter = message.state().reporter();
      if (reporter != null) {
        messagesByCaller.put(reporter, message);
      }
    }
    List<Round> rounds = new ArrayList<>();
    Set<ProcessorId> initialized = new HashSet<>();
    Deque<RecordedCall> left = new ArrayDeque<>(recording.calls());
    for (RecordedRound round : recording.rounds()) {
      List<Call> calls = new ArrayList<>();
      ProcessorName stopped =
          recording.halt() instanceof Halt.Crash crash && crash.round() == round.number()
              ? crash.processor()
              : null;
      while (!left.isEmpty() && left.element().caller().round() == round.number()) {
        RecordedCall call = left.remove();
        Caller caller = call.caller();
        initialized.add(new ProcessorId(caller.processor()));
        stopped = call.threw() ? caller.processor() : stopped;
        calls.add(
            call.offered() == null
                ? new Initialization(call, filesByCaller.get(caller), messagesByCaller.get(caller))
                : new Invocation(call, filesByCaller.get(caller), messagesByCaller.get(caller)));
      }
      rounds.add(
          new Claims(round, calls, processors)
              .toRound(initialized, stopped == null ? null : new ProcessorId(stopped)));
    }
    return List.copyOf(rounds);
  }
}
