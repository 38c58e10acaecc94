package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.FileExpectation;
import dev.ringside.internal.expect.MessageExpectation;
import dev.ringside.internal.expect.ProcessorExpectation;
import dev.ringside.internal.expect.RoundExpectation;
import dev.ringside.internal.markers.Severity;
import dev.ringside.result.Compilation;
import dev.ringside.source.SourceComparison;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.tools.JavaFileManager.Location;
import org.jspecify.annotations.Nullable;

/** Assertions on a compilation. */
@SuppressWarnings("exports") // No member names the expectation.
public class CompilationAssert
    extends ExpectationAssert<CompilationAssert, Compilation, CompilationExpectation> {
  /** Public for AssertJ's proxies and for subclasses. Tests start at {@link RingsideAssertions}. */
  public CompilationAssert(@Nullable Compilation actual) {
    super(
        actual,
        CompilationAssert.class,
        actual == null ? null : new CompilationExpectation(actual));
  }

  /** The compilation succeeded. */
  @CanIgnoreReturnValue
  public CompilationAssert succeeded() {
    return check(CompilationExpectation::succeeded);
  }

  /** The compilation succeeded, with no warning. */
  @CanIgnoreReturnValue
  public CompilationAssert succeededWithoutWarnings() {
    return check(CompilationExpectation::succeededWithoutWarnings);
  }

  /** The compilation failed. A crash is thrown from {@code compile}, and never gets here. */
  @CanIgnoreReturnValue
  public CompilationAssert failed() {
    return check(CompilationExpectation::failed);
  }

  /**
   * The compilation failed. Goes on with assertions that accept its files all the same. Without
   * this step they do so only if markers or the test's {@code outcome} expect the failure.
   */
  public CompilationAssert despiteFailure() {
    return navigate(
        CompilationExpectation::despiteFailure,
        CompilationExpectation::compilation,
        CompilationAssert::new);
  }

  /** There were exactly this many errors. */
  @CanIgnoreReturnValue
  public CompilationAssert hadErrorCount(int count) {
    return check(it -> it.hadMessageCount(Severity.ERROR, count));
  }

  /** There was an error. Goes on with all errors. */
  @CanIgnoreReturnValue
  public MessagesAssert hadError() {
    return navigate(
        it -> it.had(Severity.ERROR).any(), MessageExpectation::messages, MessagesAssert::new);
  }

  /** There was an error with this text in it. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesAssert hadErrorContaining(String text) {
    return navigate(
        it -> it.had(Severity.ERROR).containing(text),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** There was an error in which the pattern is found. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesAssert hadErrorContainingMatch(Pattern pattern) {
    return navigate(
        it -> it.had(Severity.ERROR).containingMatch(pattern),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** As {@link #hadErrorContainingMatch(Pattern)}. */
  @CanIgnoreReturnValue
  public MessagesAssert hadErrorContainingMatch(String regex) {
    return navigate(
        it -> it.had(Severity.ERROR).containingMatch(Pattern.compile(regex)),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** There were exactly this many warnings. */
  @CanIgnoreReturnValue
  public CompilationAssert hadWarningCount(int count) {
    return check(it -> it.hadMessageCount(Severity.WARNING, count));
  }

  /** There was a warning. Goes on with all warnings. */
  @CanIgnoreReturnValue
  public MessagesAssert hadWarning() {
    return navigate(
        it -> it.had(Severity.WARNING).any(), MessageExpectation::messages, MessagesAssert::new);
  }

  /** There was a warning with this text in it. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesAssert hadWarningContaining(String text) {
    return navigate(
        it -> it.had(Severity.WARNING).containing(text),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** There was a warning in which the pattern is found. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesAssert hadWarningContainingMatch(Pattern pattern) {
    return navigate(
        it -> it.had(Severity.WARNING).containingMatch(pattern),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** As {@link #hadWarningContainingMatch(Pattern)}. */
  @CanIgnoreReturnValue
  public MessagesAssert hadWarningContainingMatch(String regex) {
    return navigate(
        it -> it.had(Severity.WARNING).containingMatch(Pattern.compile(regex)),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** There were exactly this many notes. */
  @CanIgnoreReturnValue
  public CompilationAssert hadNoteCount(int count) {
    return check(it -> it.hadMessageCount(Severity.NOTE, count));
  }

  /** There was a note. Goes on with all notes. */
  @CanIgnoreReturnValue
  public MessagesAssert hadNote() {
    return navigate(
        it -> it.had(Severity.NOTE).any(), MessageExpectation::messages, MessagesAssert::new);
  }

  /** There was a note with this text in it. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesAssert hadNoteContaining(String text) {
    return navigate(
        it -> it.had(Severity.NOTE).containing(text),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** There was a note in which the pattern is found. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesAssert hadNoteContainingMatch(Pattern pattern) {
    return navigate(
        it -> it.had(Severity.NOTE).containingMatch(pattern),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** As {@link #hadNoteContainingMatch(Pattern)}. */
  @CanIgnoreReturnValue
  public MessagesAssert hadNoteContainingMatch(String regex) {
    return navigate(
        it -> it.had(Severity.NOTE).containingMatch(Pattern.compile(regex)),
        MessageExpectation::messages,
        MessagesAssert::new);
  }

  /** No error, warning or note has this text in it. */
  @CanIgnoreReturnValue
  public CompilationAssert hadNoMessageContaining(String text) {
    return check(it -> it.hadNoMessageContaining(text));
  }

  /**
   * There was one message for each entry, such as {@code "error: part of its text"}, in any order,
   * and no other, not even a note.
   */
  @CanIgnoreReturnValue
  public CompilationAssert hadExactlyMessages(String... messages) {
    return check(it -> it.hadExactlyMessages(messages));
  }

  /**
   * Each {@code //~} marker in the sources has its message, and each error and warning its marker.
   */
  @CanIgnoreReturnValue
  public CompilationAssert matchesMarkers() {
    return check(CompilationExpectation::matchesMarkers);
  }

  /** A source was generated for the type with this qualified name, and closed. Goes on with it. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert generatedSource(String type) {
    return navigate(
        it -> it.generatedSource(type), FileExpectation::file, GeneratedFileAssert::new);
  }

  /**
   * A file was generated at this path, and closed. Goes on with it. A path that ends in {@code
   * .java} means a source, and any other means the class output. For other places, start it with
   * {@code @source-output/} or {@code @class-output/}.
   */
  @CanIgnoreReturnValue
  public GeneratedFileAssert generatedFile(String path) {
    return navigate(it -> it.generatedFile(path), FileExpectation::file, GeneratedFileAssert::new);
  }

  /** As {@link #generatedFile(String)}, in one output location. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert generatedFile(Location location, String path) {
    return navigate(
        it -> it.generatedFile(location, path), FileExpectation::file, GeneratedFileAssert::new);
  }

  /** As {@link #generatedFile(String)}, in a package's folder of one output location. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert generatedFile(Location location, String packageName, String name) {
    return navigate(
        it -> it.generatedFile(location, packageName, name),
        FileExpectation::file,
        GeneratedFileAssert::new);
  }

  /**
   * These files were generated and no other. Each is a type's qualified name, or a path as {@link
   * #generatedFile(String)} takes it.
   */
  @CanIgnoreReturnValue
  public CompilationAssert generatedExactly(String... files) {
    return check(it -> it.generatedExactly(files));
  }

  /**
   * Processing ran, and no file was generated or deleted. No processor need have been called; for
   * that, add {@link #calledAProcessor}.
   */
  @CanIgnoreReturnValue
  public CompilationAssert generatedNothing() {
    return check(CompilationExpectation::generatedNothing);
  }

  /**
   * Processing ran, and no generated file has this path or declares this type. The end of a path or
   * of a type's name counts too.
   */
  @CanIgnoreReturnValue
  public CompilationAssert didNotGenerate(String file) {
    return check(it -> it.didNotGenerate(file));
  }

  /**
   * The {@code META-INF/services} file in the class output lists exactly these providers, each
   * once, and {@code ServiceLoader} can use them. Give binary or canonical names. No provider is
   * run.
   */
  @CanIgnoreReturnValue
  public CompilationAssert generatedService(Class<?> service, String... providers) {
    return check(it -> it.generatedService(service.getName(), providers));
  }

  /** As {@link #generatedService(Class, String...)}, for a service with this binary name. */
  @CanIgnoreReturnValue
  public CompilationAssert generatedService(String service, String... providers) {
    return check(it -> it.generatedService(service, providers));
  }

  /**
   * The generated files are those in a folder of the test resources, and equivalent to them. With
   * {@code -Dringside.update=true} the folder is rewritten instead.
   */
  @CanIgnoreReturnValue
  public CompilationAssert matchesGoldenFolder(String resourceFolder) {
    return check(it -> it.matchesGoldenFolder(resourceFolder));
  }

  /** As {@link #matchesGoldenFolder(String)}, with options and masks. */
  @CanIgnoreReturnValue
  public CompilationAssert matchesGoldenFolder(String resourceFolder, SourceComparison comparison) {
    return check(it -> it.matchesGoldenFolder(resourceFolder, comparison));
  }

  /** As {@link #matchesGoldenFolder(String, SourceComparison)}, for a folder on disk. */
  @CanIgnoreReturnValue
  public CompilationAssert matchesGoldenFolder(Path folder, SourceComparison comparison) {
    return check(it -> it.matchesGoldenFolder(folder, comparison));
  }

  /** There were exactly this many rounds, the last one included. */
  @CanIgnoreReturnValue
  public CompilationAssert hadRoundCount(int count) {
    return check(it -> it.hadRoundCount(count));
  }

  /** This round, counted from 1, took place. Goes on with it. */
  public RoundAssert round(int number) {
    return navigate(it -> it.round(number), RoundExpectation::round, RoundAssert::new);
  }

  /** There were rounds. Goes on with the final one. */
  public RoundAssert lastRound() {
    return navigate(CompilationExpectation::lastRound, RoundExpectation::round, RoundAssert::new);
  }

  /** Exactly one processor of this class took part. Goes on with it. */
  public ProcessorAssert processor(Class<?> processor) {
    return navigate(
        it -> it.processor(processor.getName()),
        ProcessorExpectation::processor,
        ProcessorAssert::new);
  }

  /** As {@link #processor(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}. */
  public ProcessorAssert processor(String processor) {
    return navigate(
        it -> it.processor(processor), ProcessorExpectation::processor, ProcessorAssert::new);
  }

  /** Some processor's {@code process} was called. Stubs count only where there is no other. */
  @CanIgnoreReturnValue
  public CompilationAssert calledAProcessor() {
    return check(CompilationExpectation::calledAProcessor);
  }

  /** The fixture has {@link dev.ringside.FixtureCheck} methods, and each of them returns. */
  @CanIgnoreReturnValue
  public CompilationAssert passesFixtureChecks() {
    return check(CompilationExpectation::passesFixtureChecks);
  }

  /** The Filer refused no call. Needs a wrapped environment. */
  @CanIgnoreReturnValue
  public CompilationAssert hadNoRefusedCalls() {
    return check(CompilationExpectation::hadNoRefusedCalls);
  }

  /**
   * The Filer refused a call whose description or reason has this text in it. Needs a wrapped
   * environment.
   */
  @CanIgnoreReturnValue
  public CompilationAssert hadRefusedCallContaining(String text) {
    return check(it -> it.hadRefusedCallContaining(text));
  }
}
