package dev.ringside.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.audit.Snapshot.Written;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Finds what differs between identical compilations, for which no variation is to blame. */
final class RerunCheck {
  private static final int USUAL_RERUNS = 3;
  private static final int MOST_RERUNS = 10;
  private static final int BUDGET_FOR_THREE_FILES = 25;
  private static final int BUDGET = 60;
  private static final Pattern CLOCK_TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d|\\b\\d{10}\\b");
  private static final String ADVICE =
      "Its users get other output from each build, which defeats build caches and reproducible"
          + " builds. Use sorted or linked collections, no clock and no static state.";

  private final Lab lab;
  private final long nextSecond = (System.currentTimeMillis() / 1000 + 1) * 1000;

  RerunCheck(Lab lab) {
    this.lab = lab;
  }

  /** Two items in hash order agree half the time, so it takes more reruns to clear a suspect. */
  Verdict run(boolean variationsDiffer) {
    Map<String, Change> changes = new LinkedHashMap<>();
    if (lab.plain.files().values().stream()
        .anyMatch(file -> CLOCK_TIME.matcher(text(file)).find())) {
      Uninterruptibles.sleepUninterruptibly(
          nextSecond - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }
    int left = (lab.sources.size() <= 3 ? BUDGET_FOR_THREE_FILES : BUDGET) - lab.compilations();
    int reruns = Math.max(1, Math.min(left, variationsDiffer ? MOST_RERUNS : USUAL_RERUNS));
    for (int i = 0; i < reruns; i++) {
      for (Change change : lab.changes(lab.run(lab.compiler, lab.sources).snapshot())) {
        changes.putIfAbsent(change.subject(), change);
      }
    }
    String variation = changes.isEmpty() ? "compiled again tomorrow" : "compiled again unchanged";
    lab.changes(tomorrow()).forEach(change -> changes.putIfAbsent(change.subject(), change));
    return Verdict.of(variation, List.copyOf(changes.values()), ADVICE);
  }

  /** No rerun can wait a day, but today's date in the output is evidence enough. */
  private Snapshot tomorrow() {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    String date = today.toString();
    Map<String, Written> files = new TreeMap<>(lab.plain.files());
    if (lab.sources.stream().noneMatch(source -> new String(source.bytes(), UTF_8).contains(date))
        && !lab.compiler.toString().contains(date)) {
      files.replaceAll(
          (path, file) ->
              text(file).contains(date)
                  ? new Written(
                      file.processor(),
                      text(file).replace(date, today.plusDays(1).toString()).getBytes(UTF_8))
                  : file);
    }
    Snapshot plain = lab.plain;
    return new Snapshot(plain.outcome(), plain.culprit(), plain.detail(), plain.messages(), files);
  }

  private static String text(Written file) {
    return new String(file.bytes(), UTF_8);
  }
}
