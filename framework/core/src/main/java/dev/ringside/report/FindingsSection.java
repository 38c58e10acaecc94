package dev.ringside.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Finding;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Set;

/** What a test found out about the compilation: a failure, a difference or an audit's result. */
record FindingsSection(Html html) {
  private static final int MOST_LINES = 300;
  private static final int MOST_OBSERVATIONS = 10;

  void failure(String message) {
    html.markup("<section><h2>Failure</h2>");
    text(message);
    html.markup("</section>");
  }

  void difference(Difference difference) {
    html.markup("<section><h2>Difference</h2>");
    places(difference);
    html.markup("<details><summary>Both files</summary><div class=\"sides\">");
    side("Expected", difference.expected(), difference.expectedLine());
    side("Actual", difference.actual(), difference.actualLine());
    html.markup("</div></details></section>");
  }

  void audit(AuditReport audit) {
    html.markup("<section><h2>Audit</h2>").element("p", "", audit.summary());
    for (Finding finding : audit.findings()) {
      html.element(
          "h3", "bad", finding.check() + ": " + finding.processor() + ", " + finding.variation());
      evidence(finding);
      html.element("p", "", "Harm: " + finding.harm().description() + ". " + finding.advice());
      input(finding, audit);
    }
    html.markup("<ul>");
    audit.gone().forEach(line -> html.element("li", "bad", "Accepted, but gone: " + line));
    audit.accepted().forEach(one -> html.element("li", "", "Accepted: " + one.acceptedAs()));
    audit.passed().forEach(check -> html.element("li", "", check + " passed"));
    audit
        .notRun()
        .forEach((check, reason) -> {
          if (audit.blocked().contains(check)) {
            html.element("li", "bad", check + " could not run: " + reason);
          } else {
            html.element("li", "quiet", check + " was not run: " + reason);
          }
        });
    html.markup("</ul></section>");
  }

  /** The fixture's own files are further down the page. */
  private void input(Finding finding, AuditReport audit) {
    if (!finding.input().equals(audit.baseline().sources())) {
      html.markup("<details><summary>The smallest input</summary>");
      for (Source file : finding.input()) {
        html.element("p", "", file.path());
        text(new String(file.bytes(), UTF_8));
      }
      html.markup("</details>");
    }
  }

  private void evidence(Finding finding) {
    List<String> observations = finding.observations();
    for (String observation : observations.stream().limit(MOST_OBSERVATIONS).toList()) {
      Difference difference = finding.differences().get(observation);
      if (difference == null) {
        text(observation);
      } else {
        html.element("p", "", observation);
        places(difference);
      }
    }
    if (observations.size() > MOST_OBSERVATIONS) {
      html.element("p", "quiet", "And " + (observations.size() - MOST_OBSERVATIONS) + " more.");
    }
  }

  private void places(Difference difference) {
    html.markup("<pre class=\"code\" tabindex=\"0\">");
    for (Difference.Place place : difference.details()) {
      html.text(place.heading() + "\n");
      excerpt("del", "expected", place.expected());
      excerpt("ins", "actual  ", place.actual());
    }
    html.text(difference.hasMorePlaces() ? "… and more\n" : "").markup("</pre>");
  }

  private void excerpt(String tag, String side, Difference.Excerpt excerpt) {
    for (int i = 0; i < excerpt.lines().size(); i++) {
      String line = excerpt.lines().get(i);
      int same =
          i == 0 && excerpt.column() >= 0
              ? Math.min(excerpt.column(), line.length())
              : line.length();
      html.markup("<" + tag + ">")
          .text(side)
          .element("i", "", excerpt.line() == 0 ? "" : excerpt.line() + i)
          .text(line.substring(0, same));
      if (same < line.length()) {
        html.element("b", "", line.substring(same));
      }
      html.text(excerpt.continues() && i == excerpt.lines().size() - 1 ? " …" : "")
          .markup("</" + tag + ">");
    }
  }

  private void text(String text) {
    html.markup("<pre tabindex=\"0\">")
        .text(Phrases.lines(text.lines().toList(), MOST_LINES))
        .markup("</pre>");
  }

  private void side(String name, String text, int line) {
    html.markup("<div>").element("h3", "", name);
    html.code(text, Set.of(line), marked -> {});
    html.markup("</div>");
  }
}
