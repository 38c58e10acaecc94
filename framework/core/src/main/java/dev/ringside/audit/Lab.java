package dev.ringside.audit;

import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** The plain compilation, and the means to run variations of it. */
final class Lab {
  /**
   * A variation's result.
   *
   * @param compilation partial after a crash
   */
  record Run(Snapshot snapshot, Compilation compilation) {}

  final TestCompiler compiler;
  final List<Source> sources;
  final Compilation baseline;
  final Snapshot plain;

  /** One for each processor of the baseline, in order. */
  final List<Provenance> provenances = new ArrayList<>();

  final Retentions retentions = new Retentions();

  private final Changes changes;
  private int compilations = 1;
  private @Nullable Run wrapped;

  Lab(TestCompiler compiler, List<Source> sources, SourceComparison masks) {
    this.compiler = compiler;
    this.sources = sources;
    this.changes = new Changes(masks);
    this.baseline = compiler.withArrangement(this::noteProvenances).compile(sources);
    this.plain = Snapshot.of(baseline);
  }

  /** Class files as the output of a compilation that a test compiler takes as a library. */
  static Compilation library(List<Source> files) {
    return new Compilation(
        true,
        "javac",
        0,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        files,
        Map.of(),
        "",
        ClassLoader.getPlatformClassLoader(),
        null);
  }

  static UnaryOperator<List<Processor>> adding(boolean first, Processor extra) {
    return processors -> {
      List<Processor> all = new ArrayList<>(processors);
      all.add(first ? 0 : all.size(), extra);
      return all;
    };
  }

  Run run(TestCompiler varied, List<Source> variedSources) {
    countCompilation();
    List<Compilation> results = new ArrayList<>();
    Snapshot snapshot = Snapshot.take(varied, variedSources, results::add);
    return new Run(snapshot, results.get(0));
  }

  /** The compilation in a wrapped environment, which three checks share. */
  Run wrapped() {
    if (wrapped == null) {
      wrapped =
          run(compiler.withWrappedEnvironment().withArrangement(adding(true, retentions)), sources);
    }
    return wrapped;
  }

  List<Change> changes(Snapshot varied) {
    return changes.between(plain, varied);
  }

  List<Change> changes(Snapshot before, Snapshot after) {
    return changes.between(before, after);
  }

  void countCompilation() {
    compilations++;
  }

  int compilations() {
    return compilations;
  }

  String nameOf(int index) {
    return baseline.processors().get(index).id().name();
  }

  private List<Processor> noteProvenances(List<Processor> processors) {
    processors.forEach(processor -> provenances.add(Provenance.of(processor)));
    return processors;
  }
}
