package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.ProcessorInfo;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what differs between identical compilations, for which no variation is to blame. */
public final class RerunCheck implements AuditCheck {
  private static final int USUAL_RERUNS = 3;

  /** Two items in hash order agree half the time, so it takes more reruns to clear a suspect. */
  private static final int RERUNS_FOR_A_SUSPECT = 10;

  /** A finding that is accepted must not seem to be gone by chance. */
  private static final int THOROUGH_RERUNS = 16;

  private static final Pattern CLOCK_TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d|\\b\\d{10}\\b");
  private static final String ADVICE =
      "Its users get other output from each build, which defeats build caches and reproducible"
          + " builds. Use sorted or linked collections, no clock and no static state.";

  private final int fewestReruns;

  public RerunCheck() {
    this(USUAL_RERUNS);
  }

  private RerunCheck(int fewestReruns) {
    this.fewestReruns = fewestReruns;
  }

  /** For an audit that expects a finding. */
  public static RerunCheck thorough() {
    return new RerunCheck(THOROUGH_RERUNS);
  }

  @Override
  public boolean needsFreshClasses() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    if (trials.baseline.generatedFiles().stream()
        .anyMatch(f -> CLOCK_TIME.matcher(text(f)).find())) {
      long nextSecond = (trials.startMillis / 1000 + 1) * 1000;
      Uninterruptibles.sleepUninterruptibly(
          nextSecond - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }
    List<Change> leftOver = trials.sharing.changesByStaticState();
    Map<String, Change> changes = new LinkedHashMap<>();
    int earlier = trials.agreements();
    for (int i = 0;
        i < reruns(trials.sawADifference() || !leftOver.isEmpty() || !changes.isEmpty(), earlier);
        i++) {
      for (Change change : trials.changesIn(trials.compile(trials.request))) {
        changes.putIfAbsent(change.subject(), change);
      }
    }
    List<Verdict> verdicts = new ArrayList<>();
    verdicts.add(verdict("compiled again unchanged", List.copyOf(changes.values())));
    verdicts.add(verdict("compiled again tomorrow", changesTomorrow(trials)));
    verdicts.add(
        ofStaticState(
            leftOver.stream()
                .filter(one -> !changes.containsKey(one.subject()) && !one.onlyReorders())
                .toList(),
            trials.baseline));
    return new Verdict.Several(verdicts);
  }

  /** It is a broken rule and no difference, since it explains nothing that fresh classes do. */
  private static Verdict ofStaticState(List<Change> changes, Compilation baseline) {
    if (changes.isEmpty()) {
      return Verdict.passed();
    }
    Change first = changes.get(0);
    // The classes are shared all together, so nothing shows whose state has changed the output.
    List<String> others =
        baseline.processorsUnderTest().stream()
            .filter(ProcessorInfo::initialized)
            .map(one -> one.id().name())
            .filter(name -> !name.equals(first.processor()))
            .toList();
    return new Verdict.Violations(
        List.of(
            new Verdict.Violation(
                first.processor(),
                "keeps static state from one compilation to the next",
                "Once the same classes have compiled other sources:\n"
                    + first.description()
                    + (others.isEmpty()
                        ? ""
                        : "\nThe state may also be that of " + Phrases.list(others) + "."),
                "Its users get that wherever a tool keeps processors loaded, as Eclipse does. Keep state in the processor's instance.",
                first.isOfTheOutcome() ? Harm.BROKEN_BUILD : Harm.WRONG_OUTPUT,
                null,
                changes.stream().map(Change::subject).toList())));
  }

  /** What varies by itself would differ under any variation. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return true;
  }

  private int reruns(boolean hasASuspect, int agreementsSoFar) {
    return Math.max(fewestReruns, hasASuspect ? RERUNS_FOR_A_SUSPECT - agreementsSoFar : 0);
  }

  private static Verdict verdict(String variation, List<Change> changes) {
    return changes.isEmpty()
        ? Verdict.passed()
        : new Verdict.Differs(variation, changes, ADVICE, null, variation);
  }

  /** No rerun can wait a day, but today's date in the output is evidence enough. */
  private static List<Change> changesTomorrow(Trials trials) {
    List<String> inputs = new ArrayList<>(trials.request.get(Request.OPTIONS));
    trials.sources.forEach(source -> inputs.add(new String(source.bytes(), UTF_8)));
    Instant start = Instant.ofEpochMilli(trials.startMillis);
    List<Dates> days =
        Stream.of(ZoneId.systemDefault(), ZoneOffset.UTC)
            .map(zone -> LocalDate.ofInstant(start, zone))
            .distinct()
            .map(day -> new Dates(day, inputs))
            .toList();
    List<Change> changes = new ArrayList<>();
    for (GeneratedFile file : trials.baseline.generatedFiles()) {
      String today = text(file);
      days.stream()
          .map(day -> day.aDayLater(today))
          .filter(tomorrow -> !tomorrow.equals(today))
          .findFirst()
          .flatMap(tomorrow -> trials.changes.ofContent(file, tomorrow.getBytes(UTF_8)))
          .ifPresent(changes::add);
    }
    return changes;
  }

  private static String text(GeneratedFile file) {
    return new String(Changes.comparable(file), UTF_8);
  }
}
