package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.internal.request.Request;
import dev.ringside.result.GeneratedFile;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Finds what differs between identical compilations, for which no variation is to blame. */
public final class RerunCheck implements AuditCheck {
  private static final int USUAL_RERUNS = 3;
  private static final int MOST_RERUNS = 10;
  private static final int BUDGET_FOR_THREE_FILES = 25;
  private static final int BUDGET = 60;
  private static final Pattern CLOCK_TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d|\\b\\d{10}\\b");
  private static final String ADVICE =
      "Its users get other output from each build, which defeats build caches and reproducible"
          + " builds. Use sorted or linked collections, no clock and no static state.";

  @Override
  public Verdict run(Trials trials) {
    if (trials.baseline.generatedFiles().stream()
        .anyMatch(f -> CLOCK_TIME.matcher(text(f)).find())) {
      long nextSecond = (trials.startMillis / 1000 + 1) * 1000;
      Uninterruptibles.sleepUninterruptibly(
          nextSecond - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }
    int left =
        (trials.sources.size() <= 3 ? BUDGET_FOR_THREE_FILES : BUDGET) - trials.compilations();
    // Two items in hash order agree half the time, so it takes more reruns to clear a suspect.
    int reruns = Math.max(1, Math.min(left, trials.sawADifference() ? MOST_RERUNS : USUAL_RERUNS));
    Map<String, Change> changes = new LinkedHashMap<>();
    for (int i = 0; i < reruns; i++) {
      for (Change change : trials.changesIn(trials.compile(trials.request))) {
        changes.putIfAbsent(change.subject(), change);
      }
    }
    String variation = changes.isEmpty() ? "compiled again tomorrow" : "compiled again unchanged";
    changesTomorrow(trials).forEach(change -> changes.putIfAbsent(change.subject(), change));
    return Verdict.of(variation, List.copyOf(changes.values()), ADVICE);
  }

  /** What varies by itself would differ under any variation. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return true;
  }

  /** No rerun can wait a day, but today's date in the output is evidence enough. */
  private static List<Change> changesTomorrow(Trials trials) {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    String date = today.toString();
    if (trials.sources.stream().anyMatch(source -> new String(source.bytes(), UTF_8).contains(date))
        || trials.request.get(Request.OPTIONS).toString().contains(date)) {
      return List.of();
    }
    List<Change> changes = new ArrayList<>();
    for (GeneratedFile file : trials.baseline.generatedFiles()) {
      if (text(file).contains(date)) {
        byte[] tomorrow = text(file).replace(date, today.plusDays(1).toString()).getBytes(UTF_8);
        trials.changes.ofContent(file, tomorrow).ifPresent(changes::add);
      }
    }
    return changes;
  }

  private static String text(GeneratedFile file) {
    return new String(Changes.comparable(file), UTF_8);
  }
}
