package dev.ringside.audit;

import dev.ringside.internal.checks.AuditCheck;
import dev.ringside.internal.checks.DependenciesCheck;
import dev.ringside.internal.checks.HygieneCheck;
import dev.ringside.internal.checks.IncrementalCheck;
import dev.ringside.internal.checks.LateTypesCheck;
import dev.ringside.internal.checks.LintCheck;
import dev.ringside.internal.checks.LocaleCheck;
import dev.ringside.internal.checks.NamesCheck;
import dev.ringside.internal.checks.PlatformCheck;
import dev.ringside.internal.checks.PrecompiledTypesCheck;
import dev.ringside.internal.checks.ProcessorOrderCheck;
import dev.ringside.internal.checks.RebuildCheck;
import dev.ringside.internal.checks.ReleaseCheck;
import dev.ringside.internal.checks.RerunCheck;
import dev.ringside.internal.checks.ShapesCheck;
import dev.ringside.internal.checks.SourceOrderCheck;
import dev.ringside.internal.checks.StarvationCheck;
import dev.ringside.internal.checks.WrappedEnvironmentCheck;

/** What an audit varies, or which rules it applies. */
public enum Check {
  /** The same again: output that depends on hash order, time or static state. */
  RERUN(new RerunCheck()),
  /** The inputs in another order. */
  SOURCE_ORDER(new SourceOrderCheck()),
  /** The processors in another order. Those from one jar on a processor path stay together. */
  PROCESSOR_ORDER(new ProcessorOrderCheck()),
  /**
   * Types that the fixture depends on, or all its types, are generated and arrive a round later.
   */
  LATE_TYPES(new LateTypesCheck()),
  /** Types that the fixture depends on, and that no processor is after, arrive as class files. */
  PRECOMPILED_TYPES(new PrecompiledTypesCheck()),
  /** A Turkish default locale with Arabic digits, in a JVM of its own. */
  LOCALE(new LocaleCheck()),
  /** Another default charset, line separator, time zone and working folder, in that same JVM. */
  PLATFORM(new PlatformCheck()),
  /**
   * The environment is IntelliJ's wrapper, and Gradle's for a processor declared as incremental.
   */
  WRAPPED_ENVIRONMENT(new WrappedEnvironmentCheck()),
  /** Second builds as Gradle does them, and its rules for processors declared as incremental. */
  INCREMENTAL(new IncrementalCheck()),
  /** Second builds as Maven does them without {@code clean}, and as IntelliJ does. */
  REBUILD(new RebuildCheck()),
  /** A processor that supports {@code *} claims annotations, so later ones never see them. */
  STARVATION(new StarvationCheck()),
  /**
   * A source created in the last round, a file never closed, a refused Filer call, an undeclared
   * option, or a supported source version older than the compilation's.
   */
  HYGIENE(new HygieneCheck()),
  /**
   * Members, parameters, type variables and types get the names that generated code declares or
   * uses, and odd ones; and two types share a simple name.
   */
  NAMES(new NamesCheck()),
  /**
   * Types move to the default package, a class or a module, or become generic, empty or of another
   * kind; and members get array, primitive, wildcard, raw and annotated types.
   */
  SHAPES(new ShapesCheck()),
  /** Warnings of {@code -Xlint:all} in generated code, also with the fixture deprecated. */
  LINT(new LintCheck()),
  /** The oldest release that accepts the fixture, and the newest. */
  RELEASE(new ReleaseCheck()),
  /** Generated code needs what only the test has, such as Guava or the processor's own classes. */
  DEPENDENCIES(new DependenciesCheck());

  @SuppressWarnings("ImmutableEnumChecker") // A check has no state.
  private final AuditCheck implementation;

  Check(AuditCheck implementation) {
    this.implementation = implementation;
  }

  AuditCheck implementation() {
    return implementation;
  }
}
