package dev.ringside.internal.checks;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.UnportableException;
import dev.ringside.result.Compilation;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/** Compiles under another default locale. A JVM has only one, so this takes a worker. */
public final class LocaleCheck implements AuditCheck {
  private static final Pattern ARABIC_DIGIT = Pattern.compile("[\\u0660-\\u0669]");
  private static final Pattern TURKISH_I = Pattern.compile("[\\u0130\\u0131]");

  /** Messages may rightly be translated. */
  private static final Changes.Focus WITHOUT_WORDS =
      new Changes.Focus(
          message ->
              Changes.wordingOf(message)
                  .map(text -> text.replaceFirst("(?s):.*", " in ") + message.file().orElse("")),
          file -> true);

  @Override
  public Verdict run(Trials trials) {
    try {
      List<Change> changes = changesUnder(strangeLocale(), trials);
      return changes.isEmpty() ? Verdict.passed() : confirm(changes, trials);
    } catch (UnportableException e) {
      return new Verdict.Blocked(String.valueOf(e.getMessage()), List.of());
    }
  }

  /** Turkish case rules and Arabic digits at once, but the usual ones where this JVM has those. */
  private static Locale strangeLocale() {
    return Locale.forLanguageTag(
        (hasTurkishCaseRules() ? "en-US" : "tr-TR") + (hasOtherDigits() ? "" : "-u-nu-arab"));
  }

  private static boolean hasTurkishCaseRules() {
    return !"I".toLowerCase(Locale.getDefault()).equals("i");
  }

  private static boolean hasOtherDigits() {
    return DecimalFormatSymbols.getInstance().getZeroDigit() != '0';
  }

  /** What differs in a worker under this JVM's locale too has another cause. */
  private static Verdict confirm(List<Change> changes, Trials trials) {
    List<Change> anyway = changesUnder(Locale.getDefault(), trials);
    Set<String> subjects = anyway.stream().map(Change::subject).collect(toSet());
    List<Change> own = changes.stream().filter(one -> !subjects.contains(one.subject())).toList();
    if (own.isEmpty()) {
      return new Verdict.Blocked(
          "The result differs in another JVM whatever its locale, as when a test sets a"
              + " processor's static state. "
              + anyway.get(0).description(),
          anyway);
    }
    return Verdict.of(
        describe(own),
        own,
        "Its users in other countries get other code, which may not compile. Pass Locale.ROOT"
            + " to toUpperCase, toLowerCase and format.");
  }

  private static List<Change> changesUnder(Locale locale, Trials trials) {
    Host host = trials.request.get(Request.HOST).withLocale(locale);
    try {
      Compilation varied = trials.compile(trials.request.with(Request.HOST, host));
      return trials.changes.between(trials.baseline, varied, WITHOUT_WORDS);
    } catch (UnportableException | CancellationException notTheProcessors) {
      throw notTheProcessors;
    } catch (RuntimeException | LinkageError thrown) {
      return List.of(Changes.ofEnding(Ending.of(trials.baseline), Ending.ofFailureToStart(thrown)));
    }
  }

  private static String describe(List<Change> changes) {
    boolean digits = appears(ARABIC_DIGIT, changes);
    boolean turkish = appears(TURKISH_I, changes);
    String named = "with the default locale " + strangeLocale().toLanguageTag();
    if (hasTurkishCaseRules() || hasOtherDigits()) {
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
        .anyMatch(
            change ->
                pattern.matcher(change.subject() + change.after()).find()
                    && !pattern.matcher(change.before()).find());
  }
}
