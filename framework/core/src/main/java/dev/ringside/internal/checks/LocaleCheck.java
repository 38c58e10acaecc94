package dev.ringside.internal.checks;

import java.util.List;
import java.util.regex.Pattern;

/** Compiles under another default locale. A JVM has only one, so this takes a worker. */
public final class LocaleCheck implements AuditCheck {
  private static final Pattern ARABIC_DIGIT = Pattern.compile("[\\u0660-\\u0669]");
  private static final Pattern TURKISH_I = Pattern.compile("[\\u0130\\u0131]");

  @Override
  public boolean needsFreshClasses() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    OtherHost seen = OtherHost.of(trials);
    List<Change> changes = seen.causedBy(HostTrait.LOCALE);
    return seen.verdict(changes.isEmpty() ? List.of() : List.of(finding(changes)));
  }

  /** No other variation changes the locale, so an equal result there has a cause of its own. */
  @Override
  public boolean explains(Change own, Change later, AuditCheck laterCheck) {
    return false;
  }

  private static Verdict finding(List<Change> changes) {
    return OtherHost.differs(
        HostTrait.LOCALE.rule(),
        describe(changes),
        changes,
        "Its users in other countries get other code, which may not compile. Pass Locale.ROOT"
            + " to toUpperCase, toLowerCase and format.");
  }

  private static String describe(List<Change> changes) {
    boolean digits = appears(ARABIC_DIGIT, changes);
    boolean turkish = appears(TURKISH_I, changes);
    String named = "with the default locale " + HostTrait.strangeLocale().toLanguageTag();
    if (HostTrait.hasTurkishCaseRules() || HostTrait.hasOtherDigits()) {
      return named;
    } else if (digits == turkish) {
      return named + ": Turkish, with Arabic digits";
    }
    return digits
        ? "with a default locale that has Arabic digits"
        : "with a Turkish default locale";
  }

  private static boolean appears(Pattern pattern, List<Change> changes) {
    return changes.stream()
        .anyMatch(change ->
            pattern.matcher(change.subject() + change.after()).find()
                && !pattern.matcher(change.before()).find());
  }
}
