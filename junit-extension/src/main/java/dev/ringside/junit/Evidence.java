package dev.ringside.junit;

import dev.ringside.audit.AuditReport;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** A test's latest compilation, kept to explain a failure. */
final class Evidence {
  /** For a compiler that was injected before any test began, as into a constructor. */
  private static final ThreadLocal<@Nullable Evidence> OF_THIS_THREAD = new ThreadLocal<>();

  private final ExtensionContext context;
  private volatile @Nullable Compilation compilation;
  private @Nullable AuditReport audit;
  private boolean attached;

  /** Shows with a failure as a suppressed exception, which leaves the failure itself untouched. */
  private static final class Details extends Throwable {
    private static final long serialVersionUID = 1L;

    Details(String text) {
      super(text, null, false, false);
    }
  }

  private Evidence(ExtensionContext context) {
    this.context = context;
  }

  static Evidence of(ExtensionContext context) {
    ExtensionContext.Store store =
        context.getStore(Namespace.create(Evidence.class, context.getUniqueId()));
    Evidence evidence = store.get(Evidence.class, Evidence.class);
    if (evidence == null) {
      evidence = new Evidence(context);
      store.put(Evidence.class, evidence);
    }
    return evidence;
  }

  static Consumer<Compilation> listener(ExtensionContext context) {
    if (context.getTestMethod().isPresent()) {
      return of(context)::saw;
    }
    return seen ->
        Optional.ofNullable(OF_THIS_THREAD.get()).ifPresent(evidence -> evidence.saw(seen));
  }

  static void begin(ExtensionContext context) {
    OF_THIS_THREAD.set(of(context));
  }

  static void end(ExtensionContext context) {
    OF_THIS_THREAD.remove();
    Evidence evidence = of(context);
    Compilation seen = evidence.compilation;
    if (ReportFile.isWanted(context, false) && seen != null && !evidence.attached) {
      ReportFile.write(evidence.report(seen), context);
    }
    // JUnit keeps its tree of tests to the end, and must not keep their results with it.
    evidence.saw(null, null);
  }

  void saw(Compilation seen) {
    compilation = seen;
  }

  void saw(@Nullable Compilation seen, @Nullable AuditReport itsAudit) {
    compilation = seen;
    audit = itsAudit;
  }

  boolean isEmpty() {
    return compilation == null;
  }

  void attachTo(Throwable failure) {
    Compilation seen = compilation;
    if (seen == null || attached || failure instanceof TestAbortedException) {
      return;
    }
    attached = true;
    List<String> parts = new ArrayList<>();
    if (!shows(failure, seen.transcript())) {
      parts.add(seen.transcript());
    }
    try {
      if (ReportFile.isWanted(context, true)) {
        parts.add(
            "Report: " + ReportFile.write(withFailure(report(seen), failure), context).toUri());
      }
    } catch (RuntimeException e) {
      parts.add("No report: " + e); // It must not hide the test's own failure.
    }
    if (!parts.isEmpty()) {
      failure.addSuppressed(new Details("\n" + String.join("\n", parts)));
    }
  }

  private HtmlReport report(Compilation seen) {
    String name = context.getRequiredTestClass().getSimpleName() + " › ";
    ExtensionContext parent = context.getParent().orElse(context);
    name += parent.getTestMethod().isPresent() ? parent.getDisplayName() + " › " : "";
    HtmlReport report = HtmlReport.of(seen).withTitle(name + context.getDisplayName());
    return audit == null ? report : report.withAudit(audit);
  }

  private static HtmlReport withFailure(HtmlReport report, Throwable failure) {
    HtmlReport failed =
        report.withFailure(
            failure instanceof AssertionError
                ? String.valueOf(failure.getMessage())
                : failure.toString());
    return Stream.of(failure, failure.getCause())
        .flatMap(thrown -> textsOf(thrown).stream())
        .findFirst()
        .flatMap(texts -> SourceComparison.standard().compare(texts.get(0), texts.get(1)))
        .map(failed::withDifference)
        .orElse(failed);
  }

  private static Optional<List<Source>> textsOf(@Nullable Throwable thrown) {
    if (thrown instanceof AssertionFailedError error
        && error.isExpectedDefined()
        && error.isActualDefined()) {
      String expected = error.getExpected().getStringRepresentation();
      String actual = error.getActual().getStringRepresentation();
      if (actual.contains("\n")) {
        return Optional.of(List.of(Source.at("text", expected), Source.at("text", actual)));
      }
    }
    return Optional.empty();
  }

  /** Soft assertions and Truth indent what they quote. */
  private static boolean shows(Throwable failure, String transcript) {
    StringWriter printed = new StringWriter();
    failure.printStackTrace(new PrintWriter(printed));
    return printed.toString().replaceAll("\\s", "").contains(transcript.replaceAll("\\s", ""));
  }
}
