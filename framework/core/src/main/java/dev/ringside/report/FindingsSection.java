package dev.ringside.report;

import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Finding;
import dev.ringside.source.Difference;
import java.util.Set;

/** What a test made of the compilation: a failure, a difference, an audit. */
record FindingsSection(Html html) {
  private static final int MOST_LINES = 300;

  void failure(String message) {
    html.markup("<section><h2>Failure</h2>");
    diff(message);
    html.markup("</section>");
  }

  void difference(Difference difference) {
    html.markup("<section><h2>Difference</h2>");
    diff(difference.description());
    html.markup("<details><summary>Both files</summary><div class=\"sides\">");
    side("Expected", difference.expected(), difference.expectedLine());
    side("Actual", difference.actual(), difference.actualLine());
    html.markup("</div></details></section>");
  }

  void audit(AuditReport audit) {
    html.markup("<section><h2>Audit</h2>");
    for (Finding finding : audit.findings()) {
      html.element(
          "h3", "bad", finding.check() + ": " + finding.processor() + ", " + finding.variation());
      diff(finding.evidence());
      html.element("p", "", finding.advice());
    }
    html.markup("<ul>");
    audit.passed().forEach(check -> html.element("li", "", check + " passed"));
    audit
        .notRun()
        .forEach((check, reason) -> html.element("li", "quiet", check + " was not run: " + reason));
    html.markup("</ul></section>");
  }

  private void side(String name, String text, int line) {
    html.markup("<div>").element("h3", "", name);
    html.code(text, Set.of(line), marked -> {});
    html.markup("</div>");
  }

  private void diff(String text) {
    html.markup("<pre tabindex=\"0\">");
    text.lines()
        .limit(MOST_LINES)
        .forEach(
            line -> {
              if (line.matches("\\s*(expected|actual) +\\d* ?\\|.*")) {
                html.element(line.stripLeading().startsWith("expected") ? "del" : "ins", "", line);
              } else {
                html.text(line + "\n");
              }
            });
    html.markup("</pre>");
  }
}
