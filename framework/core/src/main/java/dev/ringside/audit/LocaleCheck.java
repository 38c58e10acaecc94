package dev.ringside.audit;

import static java.util.stream.Collectors.toSet;

import dev.ringside.audit.Snapshot.Said;
import dev.ringside.internal.request.Recipe;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Compiles under another default locale. That is one for a whole JVM, so it takes another JVM. */
record LocaleCheck(Lab lab) {
  /** Turkish case rules and Arabic digits at once. */
  private static final Locale STRANGE = Locale.forLanguageTag("tr-TR-u-nu-arab");

  private static final Pattern ARABIC_DIGIT = Pattern.compile("[\\u0660-\\u0669]");
  private static final Pattern TURKISH_I = Pattern.compile("[\\u0130\\u0131]");

  Verdict run() {
    for (int i = 0; i < lab.provenances.size(); i++) {
      if (!lab.provenances.get(i).canBeRemade()) {
        return new Verdict.NotRun(
            "another JVM cannot make "
                + lab.nameOf(i)
                + ", which has no constructor without parameters");
      }
    }
    try {
      List<Change> changes = changesUnder(STRANGE);
      if (changes.isEmpty()) {
        return Verdict.CLEAN;
      }
      // What differs in another JVM under this one's locale too has another cause.
      Set<String> anyway =
          changesUnder(Locale.getDefault()).stream().map(Change::subject).collect(toSet());
      List<Change> own =
          changes.stream().filter(change -> !anyway.contains(change.subject())).toList();
      return own.isEmpty()
          ? new Verdict.NotRun("the result differs in another JVM whatever its locale")
          : Verdict.of(
              describe(own),
              own,
              "Its users in other countries get other code, which may not compile. Pass Locale.ROOT"
                  + " to toUpperCase, toLowerCase and format.");
    } catch (IOException e) {
      return new Verdict.NotRun("the other JVM failed: " + e.getMessage());
    }
  }

  private List<Change> changesUnder(Locale locale) throws IOException {
    lab.countCompilation();
    Map<String, byte[]> sources = new LinkedHashMap<>();
    lab.sources.forEach(source -> sources.put(source.path(), source.bytes()));
    WorkerJob job =
        new WorkerJob(
            Recipe.of(lab.compiler),
            lab.provenances.stream().map(Provenance::className).toList(),
            sources);
    return lab.changes(withoutWording(lab.plain), withoutWording(Worker.run(locale, job)));
  }

  /** Messages may rightly be translated. */
  private static Snapshot withoutWording(Snapshot snapshot) {
    List<Said> kinds =
        snapshot.messages().stream()
            .map(
                said ->
                    new Said(
                        said.processor(),
                        said.file(),
                        said.text().replaceFirst("(?s):.*", " in ") + said.file()))
            .toList();
    return new Snapshot(
        snapshot.outcome(), snapshot.culprit(), snapshot.detail(), kinds, snapshot.files());
  }

  private static String describe(List<Change> changes) {
    boolean digits = appears(ARABIC_DIGIT, changes);
    boolean turkish = appears(TURKISH_I, changes);
    if (digits == turkish) {
      return "with the default locale " + STRANGE.toLanguageTag() + ": Turkish, with Arabic digits";
    }
    return digits
        ? "with a default locale that has Arabic digits"
        : "with a Turkish default locale";
  }

  private static boolean appears(Pattern pattern, List<Change> changes) {
    return changes.stream()
        .anyMatch(
            c ->
                pattern.matcher(c.subject() + c.after()).find()
                    && !pattern.matcher(c.before()).find());
  }
}
