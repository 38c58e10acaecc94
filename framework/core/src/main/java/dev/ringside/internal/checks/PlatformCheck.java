package dev.ringside.internal.checks;

import dev.ringside.internal.request.Host;
import java.util.ArrayList;
import java.util.List;

/** Compiles with another default charset, line separator, time zone and working folder. */
public final class PlatformCheck implements AuditCheck {
  private static final String TOGETHER = "with several of the JVM's defaults changed at once";

  @Override
  public boolean needsFreshClasses() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    OtherHost seen = OtherHost.of(trials);
    List<Verdict> findings = new ArrayList<>();
    for (HostTrait trait : HostTrait.values()) {
      if (trait != HostTrait.LOCALE && !seen.causedBy(trait).isEmpty()) {
        findings.add(finding(trait, seen.causedBy(trait)));
      }
    }
    if (!seen.causedOnlyTogether().isEmpty()) {
      findings.add(
          OtherHost.differs(
              TOGETHER,
              TOGETHER,
              seen.causedOnlyTogether(),
              "Its users get other output on other machines. Name each locale, charset, line end,"
                  + " time zone and folder that the output depends on."));
    }
    return seen.verdict(findings);
  }

  /** No other variation changes the platform, and each trait is tried on its own. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return false;
  }

  private static Verdict finding(HostTrait trait, List<Change> changes) {
    Host host = trait.variedIn(Host.THIS_JVM);
    String value =
        switch (trait) {
          case LINE_SEPARATOR -> "\n".equals(host.lineSeparator()) ? "LF" : "CRLF";
          case CHARSET -> host.charset();
          case TIME_ZONE -> String.valueOf(host.zone());
          default -> "an empty one";
        };
    return OtherHost.differs(trait.rule(), trait.rule() + ", " + value, changes, advice(trait));
  }

  private static String advice(HostTrait trait) {
    return switch (trait) {
      case LINE_SEPARATOR ->
          "Its users get other bytes on Windows than elsewhere, which defeats shared build caches"
              + " and reproducible builds. Write \\n in place of println, newLine and %n.";
      case CHARSET ->
          "Its users get garbled text where the default charset is another. Pass UTF_8 to"
              + " getBytes, new String and each reader and writer.";
      case TIME_ZONE ->
          "Its users in other places get other output. Format times in a fixed zone, such as UTC.";
      default ->
          "Its users' builds depend on where they are started, and Gradle's daemon and IDEs start"
              + " elsewhere. Find files through the Filer, or take their path from an option.";
    };
  }
}
