package dev.ringside.internal.watching;

import dev.ringside.internal.recording.RecordedRound;
import dev.ringside.internal.request.Limits;
import dev.ringside.internal.text.Phrases;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * Runs ahead of the real processors, supports everything and claims nothing. So the compiler tells
 * it of every round and every annotation present, and treats the others as it would without it.
 */
final class RoundWatcher extends Onlooker {
  private final Recorder recorder;

  RoundWatcher(Recorder recorder) {
    this.recorder = recorder;
  }

  @Override
  protected void look(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Timeline.stopIfInterrupted();
    Timeline timeline = recorder.timeline;
    if (!round.processingOver() && timeline.round() >= recorder.limits.rounds()) {
      throw timeline.exceed(describeEndlessRounds(timeline.round()));
    }
    timeline.rounds.add(
        new RecordedRound(
            timeline.round() + 1,
            round.processingOver(),
            round.errorRaised(),
            round.getRootElements().stream()
                .map(ElementNames::of)
                .filter(root -> !root.startsWith(Stubbed.FILLER_PACKAGE + "."))
                .toList(),
            ElementNames.ofAll(annotations)));
    recorder.messages.mark(processingEnv.getMessager());
  }

  private String describeEndlessRounds(int round) {
    List<String> writers = recorder.outputs.writersIn(round);
    return Limits.describeRounds(
        round, writers.isEmpty() ? "a processor asked for another" : Phrases.list(writers));
  }
}
