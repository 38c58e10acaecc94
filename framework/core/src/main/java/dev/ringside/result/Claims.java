package dev.ringside.result;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.recording.RecordedRound;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out from a round's calls who was left out and why, and who starved whom. */
final class Claims {
  private final RecordedRound start;
  private final List<Call> calls;
  private final List<ProcessorInfo> processors;
  private final List<Invocation> invocations = new ArrayList<>();

  Claims(RecordedRound start, List<Call> calls, List<ProcessorInfo> processors) {
    this.start = start;
    this.calls = calls;
    this.processors = processors;
    for (Call call : calls) {
      if (call instanceof Invocation invocation) {
        invocations.add(invocation);
      }
    }
  }

  /**
   * The finished round.
   *
   * @param initialized the processors that were initialised in this round or before it
   * @param crashed the processor that ended the compilation in this round, if any
   */
  Round toRound(Set<ProcessorId> initialized, @Nullable ProcessorId crashed) {
    Set<ProcessorId> called = invocations.stream().map(Invocation::processorId).collect(toSet());
    int searchEnd = endOfSearch();
    List<Skip> skipped = new ArrayList<>();
    List<Starvation> all = new ArrayList<>();
    for (ProcessorInfo processor : processors) {
      ProcessorId id = processor.id();
      List<Starvation> starvations = starvationsOf(processor, called.contains(id), searchEnd);
      all.addAll(starvations);
      if (called.contains(id)) {
        continue;
      }
      Skip.Reason reason;
      if (crashed != null && id.position() >= crashed.position()) {
        reason = Skip.Reason.COMPILER_STOPPED;
      } else if (id.position() > searchEnd || !initialized.contains(id)) {
        reason = Skip.Reason.NOT_REACHED;
      } else {
        reason = starvations.isEmpty() ? Skip.Reason.NOTHING_MATCHED : Skip.Reason.CLAIMED_EARLIER;
      }
      skipped.add(new Skip(id, reason, starvations));
    }
    return new Round(start, calls, skipped, all);
  }

  /** The position of the processor after which nothing was left unclaimed. */
  private int endOfSearch() {
    Set<String> unclaimed = new HashSet<>(start.annotations());
    for (Invocation invocation : invocations) {
      int position = invocation.processorId().position();
      // A round without annotations has one nameless annotation, which only "*" matches.
      boolean claims =
          start.annotations().isEmpty()
              ? invocation.returned() && processors.get(position - 1).maySupport("")
              : unclaimed.removeAll(invocation.claimed());
      if (claims && unclaimed.isEmpty() && !start.isLast()) {
        return position;
      }
    }
    return Integer.MAX_VALUE;
  }

  private List<Starvation> starvationsOf(ProcessorInfo processor, boolean called, int searchEnd) {
    List<Starvation> starvations = new ArrayList<>();
    for (Invocation earlier : invocations) {
      int position = earlier.processorId().position();
      if (position < processor.id().position()) {
        Set<String> kept = new HashSet<>(earlier.claimed());
        kept.removeIf(annotation -> !processor.maySupport(annotation));
        boolean endedEmptyRound = start.annotations().isEmpty() && position == searchEnd;
        if (!kept.isEmpty() || (endedEmptyRound && !called && processor.maySupport(""))) {
          starvations.add(
              new Starvation(processor.id(), earlier.processorId(), start.number(), kept));
        }
      }
    }
    return starvations;
  }
}
