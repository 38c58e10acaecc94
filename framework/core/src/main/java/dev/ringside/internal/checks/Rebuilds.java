package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.ringside.internal.generated.StableText;
import dev.ringside.internal.lazy.Lazy;
import dev.ringside.internal.rebuild.BuildStep;
import dev.ringside.internal.rebuild.Mismatch;
import dev.ringside.internal.rebuild.OutputComparison;
import dev.ringside.internal.rebuild.OutputFile;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.request.Edit;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes an audit's fixture through second builds, and compares each with a clean build. */
final class Rebuilds {
  private final Trials trials;

  /** Most of Maven's second builds start from what a clean one does, and so cost nothing. */
  private final Map<Request, Compilation> compiled = new HashMap<>();

  private final Supplier<RebuildScript> script;

  /**
   * What one tool's builds showed.
   *
   * @param inPart those of the builds that gave the processors only a part of the sources
   * @param fullBuildReason why the tool recompiled everything, if it ever did
   */
  record Outcome(
      List<Verdict> findings, List<Compilation> inPart, Optional<String> fullBuildReason) {}

  /** A change, and in which of a few ways the subject is wrong. */
  private record Fault(Change change, String kind) {
    String cause() {
      return change.processor() + " " + kind;
    }
  }

  Rebuilds(Trials trials) {
    this.trials = trials;
    this.script =
        Lazy.of(() ->
            new RebuildScript(
                trials.baseline, files -> buildAnew(Tool.MAVEN, files).compilation().succeeded()));
  }

  /** Why there can be no second build of this fixture with a tool, if there can be none. */
  Optional<Verdict> obstacleFor(Tool tool) {
    if (!trials.baseline.succeeded()) {
      return Optional.of(new Verdict.NotApplicable("the fixture does not compile"));
    }
    if (!trials.request.fixture().moduleFolders().isEmpty()) {
      return Optional.of(new Verdict.NotApplicable("build tools compile one module at a time"));
    }
    if (!trials.request.get(Request.OLD_CLASS_OUTPUT).isEmpty()
        || !trials.request.get(Request.CLASSES_TO_PROCESS).isEmpty()) {
      return Optional.of(
          new Verdict.NotApplicable("the plain compilation is a second build already"));
    }
    Compilation first = firstBuild(tool);
    if (first.succeeded()) {
      return Optional.empty();
    }
    if (!wrappedBy(tool).succeeded()) {
      return Optional.of(
          new Verdict.NotApplicable(
              "the fixture does not compile in "
                  + tool
                  + "'s wrapper, which is a matter for WRAPPED_ENVIRONMENT"));
    }
    Ending ending = Ending.of(first);
    return Optional.of(
        new Verdict.Blocked(
            tool
                + "'s first build "
                + ending.kind()
                + (tool == Tool.GRADLE && !trials.request.fixture().resources().isEmpty()
                    ? ", perhaps since processors see no resources there: "
                    : ": ")
                + ending.detail(),
            List.of(Changes.ofEnding(Ending.of(trials.baseline), ending))));
  }

  Compilation firstBuild(Tool tool) {
    return buildAnew(tool, trials.sources).compilation();
  }

  /** The plain compilation, with only a tool's wrapper added. */
  Compilation wrappedBy(Tool tool) {
    return compile(trials.request.with(Request.WRAPPER_OF, tool));
  }

  /**
   * Gives one finding for each processor and kind of fault, with the first change that shows it.
   */
  Outcome with(Tool tool, String advice) {
    Map<String, Verdict> findings = new LinkedHashMap<>();
    List<Compilation> inPart = new ArrayList<>();
    Optional<String> fullBuildReason = Optional.empty();
    Map<List<Source>, BuildStep> firstBuilds = new HashMap<>();
    for (RebuildScript.Attempt attempt : script.get().attempts) {
      BuildStep first =
          firstBuilds.computeIfAbsent(attempt.files(), files -> buildAnew(tool, files));
      if (!first.compilation().succeeded()) {
        continue;
      }
      BuildStep step = first;
      List<String> changes = new ArrayList<>();
      for (Edit edit : attempt.edits()) {
        step = step.next(edit);
        changes.add(quoted(step));
      }
      changes.add(changes.remove(changes.size() - 1) + attempt.remark());
      if (step.fullBuildReason().isEmpty()) {
        inPart.add(step.compilation());
      }
      fullBuildReason = fullBuildReason.or(step::fullBuildReason);
      judge(attempt, changes, step, advice, findings.keySet()).forEach(findings::putIfAbsent);
    }
    return new Outcome(List.copyOf(findings.values()), inPart, fullBuildReason);
  }

  /** Whether the steps of one of this class's findings, alone, lead to a wrong build. */
  boolean goesWrongAgain(Verdict.Differs finding) {
    Sample sample = finding.sample();
    Optional<Tool> tool =
        Stream.of(Tool.values()).filter(one -> finding.rule().equals(ruleOf(one))).findFirst();
    if (sample == null || tool.isEmpty()) {
      return false;
    }
    BuildStep step = buildAnew(tool.get(), sample.files());
    for (Edit edit : sample.steps()) {
      step = step.next(edit);
    }
    return step.clean().compilation().succeeded()
        && (!step.compilation().succeeded()
            || !new OutputComparison(step, step.clean().output(), trials.changes.masks())
                .mismatches()
                .isEmpty());
  }

  private static String ruleOf(Tool tool) {
    return "a second build in " + tool;
  }

  /** A processor that is not called can mend nothing, so it gets a second step to do that in. */
  private Map<String, Verdict> judge(
      RebuildScript.Attempt attempt,
      List<String> changes,
      BuildStep step,
      String advice,
      Set<String> knownCauses) {
    List<Fault> suspected =
        between(buildAnew(Tool.MAVEN, step.files()), step).stream()
            .filter(fault -> !knownCauses.contains(fault.cause()))
            .toList();
    if (suspected.isEmpty()) {
      return Map.of();
    }
    if (!preventable(suspected, step).isEmpty()) {
      // All tools share Maven's clean builds, and only a suspicion takes one of the tool's own.
      return findings(
          attempt, changes, preventable(between(step.clean(), step), step), step.tool(), advice);
    }
    Optional<Source> bystander =
        script
            .get()
            .bystanderOf(
                attempt.last(), suspected.stream().map(fault -> fault.change().subject()).toList());
    if (bystander.isEmpty() || attempt.edits().size() > 1) {
      return Map.of();
    }
    // Gradle goes by content. The others go by time, which saves another clean build.
    Edit edit =
        RebuildScript.writing(
            step.tool() == Tool.GRADLE
                ? SourceEdits.withAComment(bystander.get())
                : bystander.get());
    BuildStep next = step.next(edit);
    return judge(
        attempt.then(edit), List.of(changes.get(0), quoted(next)), next, advice, knownCauses);
  }

  private static String quoted(BuildStep step) {
    return '"' + step.change() + '"';
  }

  private static Map<String, Verdict> findings(
      RebuildScript.Attempt attempt,
      List<String> changes,
      List<Fault> own,
      Tool tool,
      String advice) {
    String variation = "in " + tool + ", after the step " + String.join(" and then ", changes);
    Map<String, List<Change>> byCause = new LinkedHashMap<>();
    for (Fault fault : own) {
      byCause.computeIfAbsent(fault.cause(), key -> new ArrayList<>()).add(fault.change());
    }
    Sample sample = new Sample(attempt.files(), List.of(), attempt.edits());
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    for (Map.Entry<String, List<Change>> cause : byCause.entrySet()) {
      verdicts.put(
          cause.getKey(),
          new Verdict.Differs(variation, cause.getValue(), advice, sample, ruleOf(tool)));
    }
    return verdicts;
  }

  private static List<Fault> preventable(List<Fault> faults, BuildStep step) {
    Set<String> called = new HashSet<>();
    step.compilation().invocations().forEach(call -> called.add(call.processorId().name()));
    if (step.compilation().calledAProcessor()) {
      called.add(""); // The compiler's own errors name no processor.
    }
    if (step.compilation().recording().halt() instanceof Halt.Crash crash) {
      called.add(crash.processor().name());
    }
    return faults.stream().filter(fault -> called.contains(fault.change().processor())).toList();
  }

  private List<Fault> between(BuildStep clean, BuildStep step) {
    if (!clean.compilation().succeeded()) {
      return List.of();
    }
    if (!step.compilation().succeeded()) {
      Ending ending = Ending.of(step.compilation());
      Change change = Changes.ofEnding(Ending.of(clean.compilation()), ending);
      return List.of(
          new Fault(
              new Change(
                  change.subject(),
                  change.processor(),
                  change.before(),
                  change.after(),
                  "A clean build succeeds, but this one "
                      + ending.kind()
                      + ":\n"
                      + ending.detail().indent(2).stripTrailing(),
                  Optional.empty()),
              "broken"));
    }
    List<Fault> faults = new ArrayList<>();
    for (Mismatch mismatch :
        new OutputComparison(step, clean.output(), trials.changes.masks()).mismatches()) {
      mismatch
          .generated()
          .map(file -> changeOf(mismatch, file))
          .filter(change ->
              !(change.onlyReorders() && followsTheSourceOrder(mismatch.file().name(), step)))
          .ifPresent(change -> faults.add(new Fault(change, mismatch.kind())));
    }
    return List.copyOf(faults);
  }

  /** Whether clean builds order a file's content differently too, which is for SOURCE_ORDER. */
  private boolean followsTheSourceOrder(String file, BuildStep step) {
    BuildStep forwards = buildAnew(Tool.MAVEN, step.files());
    BuildStep backwards = buildAnew(Tool.MAVEN, Lists.reverse(step.files()));
    return new OutputComparison(backwards, forwards.output(), trials.changes.masks())
        .mismatches().stream().anyMatch(mismatch -> mismatch.file().name().equals(file));
  }

  /** A sibling's file counts as its original's, of which other checks may know already. */
  private Change changeOf(Mismatch mismatch, GeneratedFile file) {
    return new Change(
        script.get().withoutTheSibling(Changes.subjectOf(file)),
        file.processorId().name(),
        textOf(mismatch.clean()),
        textOf(mismatch.rebuilt()),
        mismatch.observation(),
        mismatch.difference());
  }

  private static String textOf(@Nullable OutputFile file) {
    return file == null ? "" : new String(StableText.of(file.content()), UTF_8);
  }

  private BuildStep buildAnew(Tool tool, List<Source> files) {
    return new BuildStep.Builder(tool, trials.request, this::compile).buildAnew(files);
  }

  private Compilation compile(Request request) {
    return compiled.computeIfAbsent(request, trials::compile);
  }
}
