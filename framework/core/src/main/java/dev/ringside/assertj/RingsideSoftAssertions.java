package dev.ringside.assertj;

import dev.ringside.audit.AuditReport;
import dev.ringside.build.Build;
import dev.ringside.result.Compilation;
import org.assertj.core.api.SoftAssertions;

/**
 * AssertJ's soft assertions, with Ringside's added. After a step that finds nothing, such as {@code
 * generatedSource} for a missing file, the rest of that chain is skipped.
 */
@SuppressWarnings("exports") // Whoever uses this package has AssertJ.
public class RingsideSoftAssertions extends SoftAssertions {
  /** Starts with no failures. */
  public RingsideSoftAssertions() {}

  /** Soft assertions on a compilation. */
  public CompilationAssert assertThat(Compilation compilation) {
    assertThat((Object) compilation).isNotNull();
    CompilationAssert result = new CompilationAssert(compilation);
    result.softly = this;
    return result;
  }

  /** Soft assertions on a build. */
  public BuildAssert assertThat(Build build) {
    assertThat((Object) build).isNotNull();
    BuildAssert result = new BuildAssert(build);
    result.softly = this;
    return result;
  }

  /** Soft assertions on an audit's report. */
  public AuditAssert assertThat(AuditReport report) {
    assertThat((Object) report).isNotNull();
    AuditAssert result = new AuditAssert(report);
    result.softly = this;
    return result;
  }
}
