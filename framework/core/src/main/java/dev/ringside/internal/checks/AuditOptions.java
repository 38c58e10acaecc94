package dev.ringside.internal.checks;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the user has told the checks.
 *
 * @param runtimeClassPath all that the processor's users have, if it was named
 * @param javaLangNeighbours whether to try neighbours that are named like {@code java.lang} types
 * @param sharesInAWorker whether the test lets a worker keep the processor path loaded
 * @param acceptsFindings whether the audit can pass with findings, so that it must find them all
 */
public record AuditOptions(
    Optional<List<Path>> runtimeClassPath,
    boolean javaLangNeighbours,
    boolean sharesInAWorker,
    boolean acceptsFindings) {
  public static final AuditOptions DEFAULT =
      new AuditOptions(Optional.empty(), false, false, false);

  public AuditOptions withRuntimeClassPath(List<Path> entries) {
    return new AuditOptions(
        Optional.of(List.copyOf(entries)), javaLangNeighbours, sharesInAWorker, acceptsFindings);
  }

  public AuditOptions withJavaLangNeighbours() {
    return new AuditOptions(runtimeClassPath, true, sharesInAWorker, acceptsFindings);
  }

  public AuditOptions sharingInAWorker(boolean shares) {
    return new AuditOptions(runtimeClassPath, javaLangNeighbours, shares, acceptsFindings);
  }

  public AuditOptions acceptingFindings() {
    return new AuditOptions(runtimeClassPath, javaLangNeighbours, sharesInAWorker, true);
  }
}
