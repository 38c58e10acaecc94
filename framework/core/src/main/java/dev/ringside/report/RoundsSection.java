package dev.ringside.report;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.recording.Deferred;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Call;
import dev.ringside.result.Compilation;
import dev.ringside.result.Invocation;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Round;
import dev.ringside.result.Starvation;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** The grid of rounds against processors. */
record RoundsSection(Html html, Compilation compilation) {
  void write() {
    html.markup("<section><h2>Rounds</h2>");
    if (compilation.rounds().isEmpty()) {
      html.element(
          "p",
          "",
          compilation.processors().isEmpty()
              ? "There were no processors."
              : "The compiler stopped before the first round.");
    } else {
      html.markup("<div class=\"scroll\" tabindex=\"0\" role=\"region\" aria-label=\"Rounds\">");
      html.markup("<table><thead><tr><th scope=\"col\">Round</th>");
      compilation.processors().forEach(this::heading);
      html.markup("</tr></thead><tbody>");
      compilation.rounds().forEach(this::row);
      html.markup("</tbody></table></div>");
      Deferred.describe(compilation.recording()).ifPresent(text -> html.element("p", "bad", text));
    }
    html.element(
        "p",
        "quiet",
        compilation.phases().entrySet().stream()
            .map(phase ->
                phase.getKey().name().toLowerCase(Locale.ROOT) + " " + millis(phase.getValue()))
            .collect(joining(" · ")));
    html.markup("</section>");
  }

  private void heading(ProcessorInfo processor) {
    html.markup("<th scope=\"col\">").text(processor.id().position() + ". " + processor.id());
    processor
        .supportedAnnotationTypes()
        .ifPresent(types -> html.element("small", "", "supports " + Phrases.list(types)));
    html.markup("</th>");
  }

  private void row(Round round) {
    html.markup("<tr><th scope=\"row\">")
        .text("Round " + round.number() + (round.isLast() ? " (last)" : ""));
    if (!round.isLast()) {
      html.element("small", "", "roots: " + Phrases.list(round.roots()));
      if (compilation.recording().hasClaims()) {
        html.element("small", "", "annotations: " + Phrases.annotations(round.annotations()));
      }
    }
    if (!round.unclaimed().isEmpty()) {
      html.element("small", "", "unclaimed: " + Phrases.annotations(round.unclaimed()));
    }
    if (round.errorRaised()) {
      html.element("small", "bad", "error raised");
    }
    html.markup("</th>");
    compilation.processors().forEach(processor -> cell(round, processor.id()));
    html.markup("</tr>");
  }

  private void cell(Round round, ProcessorId id) {
    List<Starvation> starvations =
        round.starvations().stream().filter(s -> s.starved().equals(id)).toList();
    Invocation call =
        round.invocations().stream()
            .filter(one -> one.processorId().equals(id))
            .findFirst()
            .orElse(null);
    if (call == null) {
      open(
          starvations.isEmpty() ? "idle" : "starved",
          starvations.isEmpty() ? "Not called" : "Starved");
      round.skipped().stream()
          .filter(skip -> skip.processorId().equals(id))
          .forEach(skip ->
              html.element("small", "", skip.explanation().replaceFirst("^not called: ", "")));
    } else if (!compilation.recording().hasClaims()) {
      open(call.threw() ? "starved" : "called", call.threw() ? "Threw" : "Called");
      if (!call.deferred().isEmpty()) {
        html.element("small", "", "deferred " + Phrases.list(call.deferred()));
      }
      html.element("small", "", millis(call.time()));
    } else {
      if (call.threw()) {
        open("starved", "Threw");
      } else if (call.claimed().isEmpty()) {
        open("called", "Called");
      } else {
        open("claimed", "Claimed " + Phrases.annotations(call.claimed()));
      }
      html.element(
          "small",
          "",
          "offered "
              + (call.offered().isEmpty() ? "nothing" : Phrases.annotations(call.offered()))
              + (call.threw() ? "" : " · returned " + call.returned())
              + " · "
              + millis(call.time()));
    }
    starvations.forEach(starvation -> html.element("small", "bad", starvation));
    round.calls().stream().filter(one -> one.processorId().equals(id)).forEach(this::deeds);
    html.markup("</td>");
  }

  private void open(String state, String headline) {
    html.markup("<td class=\"" + state + "\">").element("b", "", headline);
  }

  private void deeds(Call call) {
    if (!(call instanceof Invocation)) {
      html.element("small", "", "initialised · " + millis(call.time()));
    }
    if (!call.files().isEmpty()) {
      html.element(
          "small",
          "",
          "wrote "
              + (call.files().size() > 2
                  ? call.files().size() + " files"
                  : Phrases.list(call.files())));
    }
    if (!call.messages().isEmpty()) {
      html.element(
          "small",
          call.messages().stream().anyMatch(Message::isError) ? "bad" : "",
          "reported " + Phrases.count(call.messages().size(), "message"));
    }
  }

  private static String millis(Duration time) {
    return String.format(Locale.ROOT, "%.1f\u00a0ms", time.toNanos() / 1e6);
  }
}
