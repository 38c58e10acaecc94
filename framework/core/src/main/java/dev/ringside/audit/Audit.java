package dev.ringside.audit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.accepted.AcceptedFile;
import dev.ringside.internal.checks.AuditCheck;
import dev.ringside.internal.checks.AuditOptions;
import dev.ringside.internal.checks.Trials;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.Request;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a processor's hidden faults from one fixture, with no expected output: it compiles the
 * fixture, reruns it under variations, and compares outcome, errors, warnings and generated files.
 * The arguments of {@code @Generated} are never compared. An audit is immutable.
 *
 * <pre>{@code
 * AuditReport report = Audit.of(TestCompiler.javac().withProcessors(MyProcessor::new), fixture).run();
 * }</pre>
 */
public final class Audit {
  private final TestCompiler compiler;
  private final List<Source> sources;
  private final Set<Check> checks;
  private final SourceComparison masks;
  private final AuditOptions options;
  private final Acceptance.@Nullable Place accepted;
  private final Consumer<? super Check> progress;

  private Audit(
      TestCompiler compiler,
      List<Source> sources,
      Set<Check> checks,
      SourceComparison masks,
      AuditOptions options,
      Acceptance.@Nullable Place accepted,
      Consumer<? super Check> progress) {
    this.compiler = compiler;
    this.sources = sources;
    this.checks = checks;
    this.masks = masks;
    this.options = options;
    this.accepted = accepted;
    this.progress = progress;
  }

  /** An audit with all checks. The compiler's processors must come from suppliers or a path. */
  public static Audit of(TestCompiler compiler, Source... sources) {
    return of(compiler, List.of(sources));
  }

  /** As {@link #of(TestCompiler, Source...)}. */
  public static Audit of(TestCompiler compiler, Iterable<Source> sources) {
    List<Source> copy = new ArrayList<>();
    sources.forEach(copy::add);
    return new Audit(
        compiler,
        List.copyOf(copy),
        EnumSet.allOf(Check.class),
        SourceComparison.standard(),
        AuditOptions.DEFAULT,
        null,
        check -> {});
  }

  /** Runs only these checks. */
  public Audit only(Check first, Check... others) {
    Set<Check> chosen = EnumSet.of(first, others);
    chosen.retainAll(checks);
    return new Audit(compiler, sources, chosen, masks, options, accepted, progress);
  }

  /** Leaves these checks out. The report lists them as not run. */
  public Audit waiving(Check... waived) {
    Set<Check> rest = EnumSet.noneOf(Check.class);
    rest.addAll(checks);
    List.of(waived).forEach(rest::remove);
    return new Audit(compiler, sources, rest, masks, options, accepted, progress);
  }

  /**
   * Ignores text that matches these regular expressions, as {@link SourceComparison#masking} does.
   */
  public Audit masking(String... regexes) {
    return new Audit(
        compiler, sources, checks, masks.masking(regexes), options, accepted, progress);
  }

  /**
   * Names the jars and folders that the processor's users have on their class path. {@code
   * DEPENDENCIES} reports generated code that needs anything else.
   */
  public Audit withRuntimeClassPath(Path... entries) {
    for (Path entry : entries) {
      if (!Files.exists(entry)) {
        throw new IllegalArgumentException(
            "The run-time class path entry " + entry.toAbsolutePath() + " does not exist.");
      }
    }
    return new Audit(
        compiler,
        sources,
        checks,
        masks,
        options.withRuntimeClassPath(Stream.of(entries).map(Path::toAbsolutePath).toList()),
        accepted,
        progress);
  }

  /**
   * Lets {@code NAMES} also try neighbours called {@code String}, {@code Override} and the like,
   * which break nearly every processor.
   */
  public Audit withJavaLangNeighbours() {
    return new Audit(
        compiler, sources, checks, masks, options.withJavaLangNeighbours(), accepted, progress);
  }

  /**
   * Lets the findings pass that a file lists under a name. Any other finding fails, and so does a
   * listed one that is gone. {@link AuditReport#accept} writes the file, as {@code hasNoFindings()}
   * does under {@code -Dringside.accept=true}.
   *
   * @param name tells this audit from all others that share the file
   */
  public Audit accepting(Path file, String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("An audit needs a name to accept findings under.");
    }
    Acceptance.Place place =
        new Acceptance.Place(file.toAbsolutePath().normalize(), AcceptedFile.spelt(name));
    return new Audit(
        compiler, sources, checks, masks, options.acceptingFindings(), place, progress);
  }

  /** Tells a listener of each check as it starts. */
  public Audit withProgress(Consumer<? super Check> listener) {
    return new Audit(compiler, sources, checks, masks, options, accepted, listener);
  }

  /**
   * Runs the audit. A crash under a variation is a finding; one in the plain compilation is thrown
   * as from {@link TestCompiler#compile(Source...)}.
   */
  public AuditReport run() {
    Pipeline given = compiler.pipelineFor(sources);
    Pipeline pipeline = given.with(given.request().with(Request.LOADER_GROUP, Request.NO_GROUP));
    Acceptance acceptance = accepted == null ? null : accepted.read(pipeline);
    Compilation baseline = TestCompiler.finished(pipeline.run());
    List<AuditCheck> chosen = checks.stream().map(Check::implementation).toList();
    boolean shares = !given.request().get(Request.LOADER_GROUP).equals(Request.NO_GROUP);
    try (Trials trials =
        new Trials(pipeline, baseline, chosen, masks, options.sharingInAWorker(shares))) {
      return new AuditRun(baseline, pipeline.request().get(Request.OPTIONS), trials, checks)
          .run(acceptance, progress);
    }
  }
}
