package dev.ringside.junit;

import dev.ringside.audit.AuditReport;
import dev.ringside.internal.failure.FoundDifferences;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Difference;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.TestAbortedException;

/** A test's latest compilation, kept to explain a failure. */
final class Evidence {
  private final ExtensionContext context;
  private final Setup setup;
  private volatile @Nullable Compilation compilation;
  private volatile @Nullable AuditReport audit;
  private boolean attached;

  /** Shows with a failure as a suppressed exception, which leaves the failure itself untouched. */
  private static final class Details extends Throwable {
    private static final long serialVersionUID = 1L;

    Details(String text) {
      super(text, null, false, false);
    }
  }

  Evidence(ExtensionContext context, Setup setup) {
    this.context = context;
    this.setup = setup;
  }

  void saw(Compilation seen) {
    compilation = seen;
  }

  void saw(AuditReport report) {
    audit = report;
  }

  /** A dynamic test may be about what its factory compiled. */
  void startFrom(Evidence ofTheFactory) {
    compilation = ofTheFactory.compilation;
  }

  void forget() {
    compilation = null;
    audit = null;
  }

  void reportIfAllAreWanted() {
    Compilation seen = compilation;
    if (ReportFile.isWanted(context, false) && seen != null && !attached) {
      ReportFile.write(report(seen), setup.name(), context);
    }
  }

  void attachTo(Throwable failure) {
    Compilation seen = compilation;
    if (seen == null || attached || failure instanceof TestAbortedException) {
      return;
    }
    attached = true;
    List<String> parts = new ArrayList<>();
    if (setup.test().filter(ProcessorTest::compileAhead).isPresent()) {
      parts.add(
          "If this passes without compileAhead, the processor is likely to have static state.");
    }
    if (!shows(failure, seen.transcript())) {
      parts.add(seen.transcript());
    }
    try {
      if (ReportFile.isWanted(context, true)) {
        HtmlReport report = withFailure(report(seen), seen, failure);
        parts.add("Report: " + ReportFile.write(report, setup.name(), context).toUri());
      }
    } catch (RuntimeException e) {
      parts.add("No report: " + e); // It must not hide the test's own failure.
    }
    if (!parts.isEmpty()) {
      failure.addSuppressed(new Details("\n" + String.join("\n", parts)));
    }
  }

  private HtmlReport report(Compilation seen) {
    String name = setup.classes().get(0).getSimpleName() + " › ";
    ExtensionContext parent = context.getParent().orElse(context);
    name += parent.getTestMethod().isPresent() ? parent.getDisplayName() + " › " : "";
    HtmlReport report = HtmlReport.of(seen).withTitle(name + context.getDisplayName());
    return audit == null ? report : report.withAudit(audit);
  }

  private static HtmlReport withFailure(HtmlReport report, Compilation seen, Throwable failure) {
    HtmlReport failed =
        report.withFailure(
            failure instanceof AssertionError
                ? String.valueOf(failure.getMessage())
                : failure.toString());
    for (Difference difference : FoundDifferences.in(seen)) {
      // The others belong to failures that the test has caught, or to other tests.
      if (shows(failure, difference.description())) {
        failed = failed.withDifference(difference);
      }
    }
    return failed;
  }

  /** Soft assertions and Truth indent what they quote. */
  private static boolean shows(Throwable failure, String text) {
    StringWriter printed = new StringWriter();
    failure.printStackTrace(new PrintWriter(printed));
    return printed.toString().replaceAll("\\s", "").contains(text.replaceAll("\\s", ""));
  }
}
