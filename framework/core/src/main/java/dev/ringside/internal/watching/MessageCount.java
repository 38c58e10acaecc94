package dev.ringside.internal.watching;

import dev.ringside.internal.request.Limits;
import dev.ringside.internal.watching.Timeline.OpenCall;
import org.jspecify.annotations.Nullable;

/** Holds the messages of processors to the limit. */
final class MessageCount {
  /** A long message counts as several, since it takes the memory of several. */
  private static final int CHARACTERS_PER_MESSAGE = 1000;

  private final Timeline timeline;
  private final Limits limits;
  private long messages;

  MessageCount(Timeline timeline, Limits limits) {
    this.timeline = timeline;
    this.limits = limits;
  }

  static String describeExcess(@Nullable OpenCall call, Limits limits) {
    return limits.describeMessages(
        call == null ? "" : " while " + call.processor + " was reporting in round " + call.round);
  }

  /** Counts a message of the processor that is running, and throws to stop it. */
  void sent(CharSequence text) {
    Timeline.stopIfInterrupted();
    add(timeline.running(), String.valueOf(text));
  }

  synchronized void add(@Nullable OpenCall call, String text) {
    messages += 1 + text.length() / CHARACTERS_PER_MESSAGE;
    if (messages > limits.messages()) {
      throw timeline.exceed(describeExcess(call, limits));
    }
  }
}
