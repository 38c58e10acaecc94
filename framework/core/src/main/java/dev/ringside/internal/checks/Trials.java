package dev.ringside.internal.checks;

import com.google.common.collect.Sets;
import dev.ringside.ProcessorArrangement;
import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.Request;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.stub.Stub;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** The plain compilation of an audit, and the means to run variations of it. */
public final class Trials implements AutoCloseable {
  /** The name of the audit's own stubs, whose output is not compared. */
  static final String OWN_STUB = "AuditStub";

  final Request request;
  final List<Source> sources;
  final Compilation baseline;
  final Changes changes;
  final AuditOptions options;
  final Rebuilds rebuilds = new Rebuilds(this);
  final SharedLoading sharing = new SharedLoading(this);
  final long startMillis = System.currentTimeMillis();

  private final Pipeline pipeline;
  private final List<AuditCheck> chosen;
  private final BiConsumer<Request, Compilation> listener;
  private final Set<Compilation> agreeing = Sets.newIdentityHashSet();
  private int compilations = 1;
  private boolean sawADifference;
  private @Nullable Compilation wrapped;
  private @Nullable Function<Function<Workbench, Verdict>, Verdict> workbench;

  /** The pipeline's request is the one that gave the baseline. */
  public Trials(
      Pipeline pipeline,
      Compilation baseline,
      List<AuditCheck> chosen,
      SourceComparison masks,
      AuditOptions options) {
    this(pipeline, baseline, chosen, new Changes(masks), options, (request, result) -> {});
  }

  private Trials(
      Pipeline pipeline,
      Compilation baseline,
      List<AuditCheck> chosen,
      Changes changes,
      AuditOptions options,
      BiConsumer<Request, Compilation> listener) {
    this.listener = listener;
    this.pipeline = pipeline;
    this.request = pipeline.request();
    this.sources = baseline.sources();
    this.baseline = baseline;
    this.chosen = chosen;
    this.changes = changes;
    this.options = options;
  }

  public Verdict run(AuditCheck check) {
    Verdict verdict =
        obstacleTo(check).or(() -> sharing.run(check)).orElseGet(() -> check.run(this));
    sawADifference |= verdict.showsADifference();
    return verdict;
  }

  private Optional<Verdict> obstacleTo(AuditCheck check) {
    if (pipeline.engine().compilesKotlin()) {
      return KotlinChecks.obstacleTo(check, baseline);
    }
    return check.needsCompiledCode() && request.get(Request.OPTIONS).contains("-proc:only")
        ? Optional.of(new Verdict.NotApplicable("under -proc:only no code is compiled"))
        : Optional.empty();
  }

  /** How many there have been, the plain one included. */
  public int compilations() {
    return compilations + sharing.compilations();
  }

  @Override
  public void close() {
    sharing.close();
  }

  /** The same audit from another request, which must give the same plain result. */
  Trials on(Request other, BiConsumer<Request, Compilation> ofEachCompilation) {
    return new Trials(pipeline.with(other), baseline, chosen, changes, options, ofEachCompilation);
  }

  /** Whether the result of any check so far has differed from the plain compilation's. */
  public boolean sawADifference() {
    return sawADifference;
  }

  /** A crash is one more outcome here, and gives a partial result. */
  Compilation compile(Request varied) {
    compilations++;
    Compilation result = pipeline.with(varied).run();
    listener.accept(varied, result);
    return result;
  }

  /** The compilation in a wrapped environment, which several checks share. */
  Compilation wrapped() {
    if (wrapped == null) {
      wrapped = compile(request.with(Request.WRAPS_ENVIRONMENT, true));
    }
    return wrapped;
  }

  /** Whether the compiler is one that Ringside knows Gradle's and IntelliJ's builds with. */
  boolean canTraceClasses() {
    return pipeline.engine().canTraceClasses();
  }

  /** Runs a check on the workbench, which several share, or says why it does not apply. */
  Verdict onTheWorkbench(Function<Workbench, Verdict> check) {
    if (workbench == null) {
      workbench = Workbench.prepare(this);
    }
    return workbench.apply(check);
  }

  /** The engine in the JVM that the request asks for. */
  Engine engine() {
    return pipeline.hostedEngine();
  }

  List<Change> changesIn(Compilation varied) {
    List<Change> found = changes.between(baseline, varied, Changes.Focus.EVERYTHING);
    if (found.isEmpty()) {
      agreeing.add(varied);
    }
    return found;
  }

  /**
   * How many compilations have given the plain one's result, each of which speaks against chance.
   */
  int agreements() {
    return agreeing.size() + sharing.agreements();
  }

  boolean includes(Class<? extends AuditCheck> check) {
    return chosen.stream().anyMatch(check::isInstance);
  }

  /**
   * The request in a new JVM. A processor may note in a static field which types exist, and then
   * fails for another class path, module or release only because of an earlier compilation.
   *
   * @return nothing for a processor path, whose classes each compilation loads anew
   */
  static Optional<Request> withoutStaticState(Request request) {
    return request.get(Request.PROCESSORS).isEmpty()
            && !request.get(Request.PROCESSOR_PATH).isEmpty()
        ? Optional.empty()
        : Optional.of(request.with(Request.HOST, request.get(Request.HOST).startedAnew()));
  }

  static Request arranged(Request request, ProcessorArrangement arrangement) {
    return request.plus(Request.ARRANGEMENTS, List.of(arrangement));
  }

  static Request withStub(Request request, Stub stub, boolean first) {
    Stub own = stub.named(OWN_STUB);
    return arranged(
        request,
        processors -> {
          List<Processor> all = new ArrayList<>(processors);
          all.add(first ? 0 : all.size(), own.get());
          return all;
        });
  }
}
