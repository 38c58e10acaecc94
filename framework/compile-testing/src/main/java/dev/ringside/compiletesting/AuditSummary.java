package dev.ringside.compiletesting;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.audit.Finding;
import dev.ringside.internal.text.Phrases;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What the audits of a suite have found, grouped by cause. */
final class AuditSummary {
  private static final int MOST_REASONS = 50;

  /** The finding with the smallest input stands for its cause. */
  private record Cause(Finding example, String test, int compilations) {
    Cause merge(Cause later) {
      Cause smaller = size(later.example) < size(example) ? later : this;
      return new Cause(smaller.example, smaller.test, compilations + later.compilations);
    }

    private static int size(Finding finding) {
      return finding.input().stream().mapToInt(file -> file.bytes().length).sum();
    }
  }

  private final Map<String, Cause> causes = new TreeMap<>();
  private final Map<String, List<String>> notAudited = new TreeMap<>();
  private final Map<String, List<String>> blocked = new TreeMap<>();
  private final Multiset<String> waiting = LinkedHashMultiset.create();
  private int audited;

  synchronized void expect(String test) {
    waiting.add(test);
  }

  synchronized void done(String test) {
    waiting.remove(test);
  }

  synchronized void add(String test, AuditReport report) {
    audited++;
    Set<String> seen = new HashSet<>();
    for (Finding finding : report.findings()) {
      causes.merge(
          finding.id(), new Cause(finding, test, seen.add(finding.id()) ? 1 : 0), Cause::merge);
    }
    for (Check check : report.blocked()) {
      addBlocked(test, check + ": " + report.notRun().get(check));
    }
  }

  synchronized void addBlocked(String test, String checkAndReason) {
    blocked.computeIfAbsent(checkAndReason, unused -> new ArrayList<>()).add(test);
  }

  synchronized void addNotAudited(String test, String reason) {
    notAudited.computeIfAbsent(reason, unused -> new ArrayList<>()).add(test);
  }

  /**
   * Build tools have closed {@code System.err} by the time that the JVM ends, but still read the
   * real stream.
   */
  synchronized void publish() {
    waiting.forEach(test ->
        addNotAudited(
            test, "The JVM ended first. A test with a time limit does not wait for its audit."));
    new PrintStream(new FileOutputStream(FileDescriptor.err), true, Charset.defaultCharset())
        .println(text());
  }

  private String text() {
    List<String> parts = new ArrayList<>();
    parts.add(
        "Ringside audit: "
            + Phrases.count(causes.size(), "cause")
            + " in "
            + Phrases.count(audited, "compilation")
            + ", "
            + notAudited.values().stream().mapToInt(List::size).sum()
            + " not audited");
    causes.values().stream()
        .sorted(Comparator.comparing(cause -> cause.example().harm()))
        .forEach(cause ->
            parts.add(cause.example() + "\n  " + seenIn(cause.test(), cause.compilations())));
    addList(parts, "Checks that could not run", blocked);
    addList(parts, "Not audited", notAudited);
    return String.join("\n\n", parts);
  }

  private static void addList(
      List<String> parts, String heading, Map<String, List<String>> testsByReason) {
    List<String> entries = new ArrayList<>();
    testsByReason.forEach((reason, tests) ->
        entries.add("  " + reason + "\n    " + seenIn(tests.get(0), tests.size())));
    if (!entries.isEmpty()) {
      parts.add(heading + "\n" + Phrases.lines(entries, MOST_REASONS));
    }
  }

  private static String seenIn(String test, int compilations) {
    return "Seen in "
        + test
        + (compilations == 1 ? "" : " and " + Phrases.count(compilations - 1, "other compilation"))
        + ".";
  }
}
