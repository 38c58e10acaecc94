package dev.ringside.internal.checks;

import dev.ringside.internal.classpath.ProcessorLoaders;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.request.Request;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Loads an audit's processor path once, which is many times as quick as a loader for each
 * compilation. Static state could then hide a fault or feign one. So nothing is shared if a probe
 * shows such state, and only a fresh loader's word makes a finding.
 */
final class SharedLoading {
  private record Trial(Request request, Compilation result) {}

  /** The audit on one loader, and how its plain result changed after it compiled other sources. */
  private record Shared(Trials trials, List<Change> leftOver) {}

  private final String group = UUID.randomUUID().toString();
  private final Trials fresh;
  private final Map<List<Source>, Trial> ofThisCheck = new HashMap<>();
  private @Nullable Shared shared;

  SharedLoading(Trials fresh) {
    this.fresh = fresh;
  }

  /** The check's verdict, unless it must be found with fresh loaders. */
  Optional<Verdict> run(AuditCheck check) {
    // For Kotlin, the probe is too weak to vouch for shared classes.
    if (check.needsFreshClasses()
        || fresh.engine().compilesKotlin()
        || !isPossible()
        || !changesByStaticState().isEmpty()) {
      return Optional.empty();
    }
    ofThisCheck.clear();
    return Optional.of(check.run(probed().trials())).filter(this::holdsWithAFreshLoader);
  }

  /** How the fixture's result changes once the same classes have compiled other sources. */
  List<Change> changesByStaticState() {
    return isPossible() ? probed().leftOver() : List.of();
  }

  int compilations() {
    return shared == null ? 0 : shared.trials().compilations() - 1;
  }

  int agreements() {
    return shared == null ? 0 : shared.trials().agreements();
  }

  void close() {
    try {
      ProcessorLoaders.close(group);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot close the processor path", e);
    }
  }

  /** A loader in a worker stays open when the audit ends, so that takes a request. */
  private boolean isPossible() {
    boolean isInAWorker =
        !fresh.request.get(Request.HOST).equals(Host.THIS_JVM) || fresh.engine().compilesKotlin();
    return !fresh.request.get(Request.PROCESSOR_PATH).isEmpty()
        && (!isInAWorker || fresh.options.sharesInAWorker());
  }

  private Shared probed() {
    if (shared == null) {
      Trials trials =
          fresh.on(
              fresh.request.with(Request.LOADER_GROUP, group),
              (request, result) ->
                  ofThisCheck.put(request.get(Request.FILES), new Trial(request, result)));
      Compilation unused = trials.compile(trials.request.with(Request.FILES, Decoys.of(fresh)));
      shared = new Shared(trials, trials.changesIn(trials.compile(trials.request)));
    }
    return shared;
  }

  private boolean holdsWithAFreshLoader(Verdict verdict) {
    if (verdict instanceof Verdict.Several several) {
      return several.all().stream().allMatch(this::holdsWithAFreshLoader);
    }
    if (verdict instanceof Verdict.Violations violations) {
      return violations.all().stream().allMatch(one -> givesTheSameResult(one.sample()));
    }
    return verdict instanceof Verdict.NotApplicable
        || (verdict instanceof Verdict.Differs differs && fresh.rebuilds.goesWrongAgain(differs));
  }

  private boolean givesTheSameResult(@Nullable Sample sample) {
    Trial trial = sample == null ? null : ofThisCheck.get(sample.files());
    if (trial == null) {
      return false;
    }
    Request anew = withAFreshLoader(trial.request());
    return anew.equals(trial.request())
        || gistOf(fresh.compile(anew)).equals(gistOf(trial.result()));
  }

  /** For a compilation whose result may become a finding, which then needs no confirming. */
  static Request withAFreshLoader(Request request) {
    return request.with(Request.LOADER_GROUP, Request.NO_GROUP);
  }

  /** What a broken rule rests on. Texts may differ from run to run anyway. */
  private static Object gistOf(Compilation result) {
    return List.of(
        Ending.of(result).kind(),
        result.messages().stream().map(Message::code).toList(),
        result.generatedFiles().stream().map(GeneratedFile::path).sorted().toList());
  }
}
