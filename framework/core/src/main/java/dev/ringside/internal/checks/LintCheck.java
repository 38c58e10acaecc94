package dev.ringside.internal.checks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.checks.Reaction.Kind;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.variations.Deprecations;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Looks for warnings in generated code, where users cannot suppress them. */
public final class LintCheck implements AuditCheck {
  private static final int TO_SHRINK = 2;
  private static final String DEPRECATION = "deprecation";
  private static final String REMEDY =
      "Avoid the warning, or put @SuppressWarnings on the generated code.";

  /** Users mend this one by giving the class a file of its own. */
  private static final String AUXILIARY_CLASS = "auxiliary.class";

  @Override
  public boolean needsCompiledCode() {
    return true;
  }

  @Override
  public Verdict run(Trials trials) {
    List<String> options = trials.engine().lintOptions();
    if (options.isEmpty()) {
      return new Verdict.NotApplicable(trials.baseline.compiler() + " has no -Xlint");
    }
    return trials.baseline.succeeded()
            && trials.baseline.generatedFiles().stream()
                .noneMatch(file -> file.kind() == GeneratedFile.Kind.SOURCE)
        ? new Verdict.NotApplicable("no source is generated")
        : trials.onTheWorkbench(bench -> run(bench, options));
  }

  private static Verdict run(Workbench bench, List<String> options) {
    Request request =
        Workbench.withoutOptions(bench.request, option -> option.matches("-nowarn|-Xlint.*"))
            .plus(Request.OPTIONS, options);
    Compilation plain =
        bench.trials.compile(request.with(Request.FILES, bench.targets.model().sources()));
    if (!plain.succeeded()) {
      return new Verdict.NotApplicable(
          "the fixture does not compile with " + String.join(" ", options));
    }
    Map<String, List<Message>> warnings = warningsIn(plain, bench.judge);
    Shrinker shrinker = new Shrinker(bench, new Allowance(bench.trials, TO_SHRINK));
    List<Verdict.Violation> violations = new ArrayList<>();
    warnings.forEach((key, messages) -> {
      String category = categoryOf(messages.get(0));
      Judge judge = counting(category, bench);
      Reaction fault = Judge.ofFirst(Kind.WARNED, messages, plain);
      Shrinker.Shown shown =
          shrinker.smallest(
              fault,
              rewrite -> bench.attempt(SharedLoading.withAFreshLoader(request), judge, rewrite));
      violations.add(
          shown.asViolation(
              "the lint category " + category,
              "with " + String.join(" ", options),
              REMEDY,
              options));
    });
    Verdict asItIs = new Verdict.Violations(violations);
    if (warnings.values().stream()
        .anyMatch(messages -> categoryOf(messages.get(0)).equals(DEPRECATION))) {
      return asItIs;
    }
    Verdict deprecated =
        new Search(bench, request, options, counting(DEPRECATION, bench), REMEDY)
            .run(Deprecations.of(bench.targets));
    return deprecated instanceof Verdict.NotApplicable
        ? asItIs
        : new Verdict.Several(List.of(asItIs, deprecated));
  }

  /** By processor and category. One that the fixture draws too is the user's to deal with first. */
  private static Map<String, List<Message>> warningsIn(Compilation plain, Judge judge) {
    Set<String> inputs = plain.sources().stream().map(Source::path).collect(toSet());
    Set<String> inTheFixture =
        plain.messages().stream()
            .filter(one -> one.isWarning() && one.file().filter(inputs::contains).isPresent())
            .map(LintCheck::categoryOf)
            .collect(toSet());
    return plain.messages().stream()
        .filter(one -> one.isWarning() && judge.blamesAProcessor(one, plain))
        .filter(one ->
            !inTheFixture.contains(categoryOf(one)) && !categoryOf(one).startsWith(AUXILIARY_CLASS))
        .collect(
            groupingBy(
                one -> categoryOf(one) + " " + Judge.authorOf(one, plain).orElseThrow(),
                TreeMap::new,
                toList()));
  }

  private static Judge counting(String category, Workbench bench) {
    return bench.judge.counting(one -> one.isWarning() && categoryOf(one).equals(category));
  }

  /** javac's API gives a warning's code, but not its category. */
  private static String categoryOf(Message warning) {
    String code = warning.code().orElse("").replace("compiler.warn.", "");
    if (code.contains("unchecked") || code.equals("prob.found.req")) {
      return "unchecked";
    }
    return switch (code) {
      case "has.been.deprecated" -> DEPRECATION;
      case "has.been.deprecated.for.removal" -> "removal";
      case "raw.class.use" -> "rawtypes";
      case "trailing.white.space.will.be.removed", "inconsistent.white.space.indentation" ->
          "text-blocks";
      case "redundant.cast" -> "cast";
      case "missing.SVUID", "improper.SVUID", "non.serializable.instance.field" -> "serial";
      case "static.not.qualified.by.type" -> "static";
      case "possible.fall-through.into.case" -> "fallthrough";
      case "override.equals.but.not.hashcode" -> "overrides";
      case "missing.deprecated.annotation" -> "dep-ann";
      case "possible.this.escape", "possible.this.escape.location" -> "this-escape";
      default -> code;
    };
  }
}
