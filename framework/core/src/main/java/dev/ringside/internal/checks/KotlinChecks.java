package dev.ringside.internal.checks;

import dev.ringside.result.Compilation;
import java.util.Optional;
import java.util.Set;

/** Which checks apply under kapt and KSP. A check that is not named here does not. */
final class KotlinChecks {
  /** They change neither the sources nor the way in which these are built. */
  private static final Set<Class<? extends AuditCheck>> APPLY =
      Set.of(
          RerunCheck.class,
          SourceOrderCheck.class,
          ProcessorOrderCheck.class,
          LocaleCheck.class,
          PlatformCheck.class,
          StarvationCheck.class,
          HygieneCheck.class);

  private static final Set<Class<? extends AuditCheck>> NEED_A_BUILD_TOOL =
      Set.of(WrappedEnvironmentCheck.class, IncrementalCheck.class, RebuildCheck.class);

  private KotlinChecks() {}

  static Optional<Verdict> obstacleTo(AuditCheck check, Compilation plain) {
    return reasonAgainst(check, plain).map(Verdict.NotApplicable::new);
  }

  private static Optional<String> reasonAgainst(AuditCheck check, Compilation plain) {
    if (NEED_A_BUILD_TOOL.contains(check.getClass())) {
      return Optional.of("no build tool is modelled with " + plain.compiler());
    } else if (!APPLY.contains(check.getClass())) {
      return Optional.of("it works on Java's compilers, and not under " + plain.compiler());
    }
    return check instanceof StarvationCheck && !plain.recording().hasClaims()
        ? Optional.of(plain.compiler() + " has no claims")
        : Optional.empty();
  }
}
