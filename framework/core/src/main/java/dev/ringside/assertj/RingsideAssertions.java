package dev.ringside.assertj;

import dev.ringside.audit.AuditReport;
import dev.ringside.build.Build;
import dev.ringside.result.Compilation;
import org.assertj.core.api.InstanceOfAssertFactory;

/** The entry points for AssertJ. Import them statically, beside AssertJ's own. */
@SuppressWarnings("exports") // Whoever uses this package has AssertJ.
public final class RingsideAssertions {
  /** For {@code asInstanceOf}, {@code extracting} and the like. */
  public static final InstanceOfAssertFactory<Compilation, CompilationAssert> COMPILATION =
      new InstanceOfAssertFactory<>(Compilation.class, CompilationAssert::new);

  private RingsideAssertions() {}

  /** Assertions on a compilation. */
  public static CompilationAssert assertThat(Compilation compilation) {
    return new CompilationAssert(compilation);
  }

  /** Assertions on a build. */
  public static BuildAssert assertThat(Build build) {
    return new BuildAssert(build);
  }

  /** Assertions on an audit's report. */
  public static AuditAssert assertThat(AuditReport report) {
    return new AuditAssert(report);
  }
}
