package dev.ringside.audit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.checks.AuditOptions;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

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

  private Audit(
      TestCompiler compiler,
      List<Source> sources,
      Set<Check> checks,
      SourceComparison masks,
      AuditOptions options) {
    this.compiler = compiler;
    this.sources = sources;
    this.checks = checks;
    this.masks = masks;
    this.options = options;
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
        AuditOptions.DEFAULT);
  }

  /** Runs only these checks. */
  public Audit only(Check first, Check... others) {
    Set<Check> chosen = EnumSet.of(first, others);
    chosen.retainAll(checks);
    return new Audit(compiler, sources, chosen, masks, options);
  }

  /** Leaves these checks out. The report lists them as not run. */
  public Audit waiving(Check... waived) {
    Set<Check> rest = EnumSet.noneOf(Check.class);
    rest.addAll(checks);
    List.of(waived).forEach(rest::remove);
    return new Audit(compiler, sources, rest, masks, options);
  }

  /**
   * Ignores text that matches these regular expressions, as {@link SourceComparison#masking} does.
   */
  public Audit masking(String... regexes) {
    return new Audit(compiler, sources, checks, masks.masking(regexes), options);
  }

  /**
   * Names the jars and folders that the processor's users have on their class path. {@code
   * DEPENDENCIES} reports generated code that needs anything else.
   */
  public Audit withRuntimeClassPath(Path... entries) {
    return new Audit(
        compiler, sources, checks, masks, options.withRuntimeClassPath(List.of(entries)));
  }

  /**
   * Lets {@code NAMES} also try neighbours called {@code String}, {@code Override} and the like,
   * which break nearly every processor.
   */
  public Audit withJavaLangNeighbours() {
    return new Audit(compiler, sources, checks, masks, options.withJavaLangNeighbours());
  }

  /**
   * Runs the audit. A crash under a variation is a finding; one in the plain compilation is thrown
   * as from {@link TestCompiler#compile(Source...)}.
   */
  public AuditReport run() {
    Compilation baseline = compiler.compile(sources);
    return new AuditRun(compiler.pipelineFor(sources), baseline, checks, masks, options).run();
  }
}
