package dev.ringside.junit;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** How sample tests ended. Tests are listed by their display names, in no fixed order. */
final class Results implements TestExecutionListener {
  final List<String> passed = new CopyOnWriteArrayList<>();
  final List<String> skipped = new CopyOnWriteArrayList<>();
  final List<String> aborted = new CopyOnWriteArrayList<>();
  final List<ReportEntry> reportEntries = new CopyOnWriteArrayList<>();

  /** Those of containers too. */
  final List<Throwable> failures = new CopyOnWriteArrayList<>();

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    switch (result.getStatus()) {
      case FAILED -> failures.add(result.getThrowable().orElseThrow());
      case ABORTED -> aborted.add(test.getDisplayName());
      case SUCCESSFUL -> {
        if (test.isTest()) {
          passed.add(test.getDisplayName());
        }
      }
    }
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    skipped.add(test.getDisplayName());
  }

  @Override
  public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
    reportEntries.add(entry);
  }
}
