package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Truth;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.markers.Severity;
import dev.ringside.result.Compilation;
import dev.ringside.source.SourceComparison;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.tools.JavaFileManager.Location;
import org.jspecify.annotations.Nullable;

/** Propositions about a compilation. */
@SuppressWarnings("exports") // Whoever uses this package has Truth.
public final class CompilationSubject extends ExpectationSubject<CompilationExpectation> {
  private CompilationSubject(FailureMetadata metadata, @Nullable CompilationExpectation found) {
    super(metadata, found == null ? null : found.compilation(), found);
  }

  /** Starts a proposition about a compilation. */
  public static CompilationSubject assertThat(@Nullable Compilation actual) {
    return Truth.assertAbout(compilations()).that(actual);
  }

  /** For {@code assertWithMessage(…).about(…)} and {@code Expect}. */
  public static Factory<CompilationSubject, Compilation> compilations() {
    return (metadata, actual) ->
        new CompilationSubject(
            metadata, actual == null ? null : new CompilationExpectation(actual));
  }

  /** The compilation succeeded. */
  @CanIgnoreReturnValue
  public CompilationSubject succeeded() {
    verify(CompilationExpectation::succeeded);
    return this;
  }

  /** The compilation succeeded, with no warning. */
  @CanIgnoreReturnValue
  public CompilationSubject succeededWithoutWarnings() {
    verify(CompilationExpectation::succeededWithoutWarnings);
    return this;
  }

  /** The compilation failed. A crash is thrown from {@code compile}, and never gets here. */
  @CanIgnoreReturnValue
  public CompilationSubject failed() {
    verify(CompilationExpectation::failed);
    return this;
  }

  /**
   * The compilation failed. Goes on with assertions that accept its files all the same. Without
   * this step they do so only if markers or the test's {@code outcome} expect the failure.
   */
  public CompilationSubject despiteFailure() {
    return navigate(
        "despiteFailure()", CompilationExpectation::despiteFailure, CompilationSubject::new);
  }

  /** There were exactly this many errors. */
  @CanIgnoreReturnValue
  public CompilationSubject hadErrorCount(int count) {
    verify(it -> it.hadMessageCount(Severity.ERROR, count));
    return this;
  }

  /** There was an error. Goes on with all errors. */
  @CanIgnoreReturnValue
  public MessagesSubject hadError() {
    return navigate("hadError()", it -> it.had(Severity.ERROR).any(), MessagesSubject::new);
  }

  /** There was an error with this text in it. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesSubject hadErrorContaining(String text) {
    return navigate(
        "hadErrorContaining(" + text + ")",
        it -> it.had(Severity.ERROR).containing(text),
        MessagesSubject::new);
  }

  /** There was an error in which the pattern is found. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesSubject hadErrorContainingMatch(Pattern pattern) {
    return navigate(
        "hadErrorContainingMatch()",
        it -> it.had(Severity.ERROR).containingMatch(pattern),
        MessagesSubject::new);
  }

  /** As {@link #hadErrorContainingMatch(Pattern)}. */
  @CanIgnoreReturnValue
  public MessagesSubject hadErrorContainingMatch(String regex) {
    return navigate(
        "hadErrorContainingMatch(" + regex + ")",
        it -> it.had(Severity.ERROR).containingMatch(Pattern.compile(regex)),
        MessagesSubject::new);
  }

  /** There were exactly this many warnings. */
  @CanIgnoreReturnValue
  public CompilationSubject hadWarningCount(int count) {
    verify(it -> it.hadMessageCount(Severity.WARNING, count));
    return this;
  }

  /** There was a warning. Goes on with all warnings. */
  @CanIgnoreReturnValue
  public MessagesSubject hadWarning() {
    return navigate("hadWarning()", it -> it.had(Severity.WARNING).any(), MessagesSubject::new);
  }

  /** There was a warning with this text in it. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesSubject hadWarningContaining(String text) {
    return navigate(
        "hadWarningContaining(" + text + ")",
        it -> it.had(Severity.WARNING).containing(text),
        MessagesSubject::new);
  }

  /** There was a warning in which the pattern is found. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesSubject hadWarningContainingMatch(Pattern pattern) {
    return navigate(
        "hadWarningContainingMatch()",
        it -> it.had(Severity.WARNING).containingMatch(pattern),
        MessagesSubject::new);
  }

  /** As {@link #hadWarningContainingMatch(Pattern)}. */
  @CanIgnoreReturnValue
  public MessagesSubject hadWarningContainingMatch(String regex) {
    return navigate(
        "hadWarningContainingMatch(" + regex + ")",
        it -> it.had(Severity.WARNING).containingMatch(Pattern.compile(regex)),
        MessagesSubject::new);
  }

  /** There were exactly this many notes. */
  @CanIgnoreReturnValue
  public CompilationSubject hadNoteCount(int count) {
    verify(it -> it.hadMessageCount(Severity.NOTE, count));
    return this;
  }

  /** There was a note. Goes on with all notes. */
  @CanIgnoreReturnValue
  public MessagesSubject hadNote() {
    return navigate("hadNote()", it -> it.had(Severity.NOTE).any(), MessagesSubject::new);
  }

  /** There was a note with this text in it. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesSubject hadNoteContaining(String text) {
    return navigate(
        "hadNoteContaining(" + text + ")",
        it -> it.had(Severity.NOTE).containing(text),
        MessagesSubject::new);
  }

  /** There was a note in which the pattern is found. Goes on with all such. */
  @CanIgnoreReturnValue
  public MessagesSubject hadNoteContainingMatch(Pattern pattern) {
    return navigate(
        "hadNoteContainingMatch()",
        it -> it.had(Severity.NOTE).containingMatch(pattern),
        MessagesSubject::new);
  }

  /** As {@link #hadNoteContainingMatch(Pattern)}. */
  @CanIgnoreReturnValue
  public MessagesSubject hadNoteContainingMatch(String regex) {
    return navigate(
        "hadNoteContainingMatch(" + regex + ")",
        it -> it.had(Severity.NOTE).containingMatch(Pattern.compile(regex)),
        MessagesSubject::new);
  }

  /** No error, warning or note has this text in it. */
  @CanIgnoreReturnValue
  public CompilationSubject hadNoMessageContaining(String text) {
    verify(it -> it.hadNoMessageContaining(text));
    return this;
  }

  /**
   * There was one message for each entry, such as {@code "error: part of its text"}, in any order,
   * and no other, not even a note.
   */
  @CanIgnoreReturnValue
  public CompilationSubject hadExactlyMessages(String... messages) {
    verify(it -> it.hadExactlyMessages(messages));
    return this;
  }

  /**
   * Each {@code //~} marker in the sources has its message, and each error and warning its marker.
   */
  @CanIgnoreReturnValue
  public CompilationSubject matchesMarkers() {
    verify(CompilationExpectation::matchesMarkers);
    return this;
  }

  /** A source was generated for the type with this qualified name, and closed. Goes on with it. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject generatedSourceFile(String type) {
    return navigate(
        "generatedSourceFile(" + type + ")",
        it -> it.generatedSource(type),
        GeneratedFileSubject::new);
  }

  /**
   * A file was generated at this path, and closed. Goes on with it. A path that ends in {@code
   * .java} means a source, and any other means the class output. For other places, start it with
   * {@code @source-output/} or {@code @class-output/}.
   */
  @CanIgnoreReturnValue
  public GeneratedFileSubject generatedFile(String path) {
    return navigate(
        "generatedFile(" + path + ")", it -> it.generatedFile(path), GeneratedFileSubject::new);
  }

  /** As {@link #generatedFile(String)}, in one output location. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject generatedFile(Location location, String path) {
    return navigate(
        "generatedFile()", it -> it.generatedFile(location, path), GeneratedFileSubject::new);
  }

  /** As {@link #generatedFile(String)}, in a package's folder of one output location. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject generatedFile(Location location, String packageName, String name) {
    return navigate(
        "generatedFile()",
        it -> it.generatedFile(location, packageName, name),
        GeneratedFileSubject::new);
  }

  /**
   * These files were generated and no other. Each is a type's qualified name, or a path as {@link
   * #generatedFile(String)} takes it.
   */
  @CanIgnoreReturnValue
  public CompilationSubject generatedExactly(String... files) {
    verify(it -> it.generatedExactly(files));
    return this;
  }

  /**
   * Processing ran, and no file was generated or deleted. No processor need have been called; for
   * that, add {@link #calledAProcessor}.
   */
  @CanIgnoreReturnValue
  public CompilationSubject generatedNothing() {
    verify(CompilationExpectation::generatedNothing);
    return this;
  }

  /**
   * Processing ran, and no generated file has this path or declares this type. The end of a path or
   * of a type's name counts too.
   */
  @CanIgnoreReturnValue
  public CompilationSubject didNotGenerate(String file) {
    verify(it -> it.didNotGenerate(file));
    return this;
  }

  /**
   * The {@code META-INF/services} file in the class output lists exactly these providers, each
   * once, and {@code ServiceLoader} can use them. Give binary or canonical names. No provider is
   * run.
   */
  @CanIgnoreReturnValue
  public CompilationSubject generatedService(Class<?> service, String... providers) {
    verify(it -> it.generatedService(service.getName(), providers));
    return this;
  }

  /** As {@link #generatedService(Class, String...)}, for a service with this binary name. */
  @CanIgnoreReturnValue
  public CompilationSubject generatedService(String service, String... providers) {
    verify(it -> it.generatedService(service, providers));
    return this;
  }

  /**
   * The generated files are those in a folder of the test resources, and equivalent to them. With
   * {@code -Dringside.update=true} the folder is rewritten instead.
   */
  @CanIgnoreReturnValue
  public CompilationSubject matchesGoldenFolder(String resourceFolder) {
    verify(it -> it.matchesGoldenFolder(resourceFolder));
    return this;
  }

  /** As {@link #matchesGoldenFolder(String)}, with options and masks. */
  @CanIgnoreReturnValue
  public CompilationSubject matchesGoldenFolder(
      String resourceFolder, SourceComparison comparison) {
    verify(it -> it.matchesGoldenFolder(resourceFolder, comparison));
    return this;
  }

  /** As {@link #matchesGoldenFolder(String, SourceComparison)}, for a folder on disk. */
  @CanIgnoreReturnValue
  public CompilationSubject matchesGoldenFolder(Path folder, SourceComparison comparison) {
    verify(it -> it.matchesGoldenFolder(folder, comparison));
    return this;
  }

  /** There were exactly this many rounds, the last one included. */
  @CanIgnoreReturnValue
  public CompilationSubject hadRoundCount(int count) {
    verify(it -> it.hadRoundCount(count));
    return this;
  }

  /** This round, counted from 1, took place. Goes on with it. */
  public RoundSubject round(int number) {
    return navigate("round(" + number + ")", it -> it.round(number), RoundSubject::new);
  }

  /** There were rounds. Goes on with the final one. */
  public RoundSubject lastRound() {
    return navigate("lastRound()", CompilationExpectation::lastRound, RoundSubject::new);
  }

  /** Exactly one processor of this class took part. Goes on with it. */
  public ProcessorSubject processor(Class<?> processor) {
    return navigate(
        "processor(" + processor.getSimpleName() + ")",
        it -> it.processor(processor.getName()),
        ProcessorSubject::new);
  }

  /** As {@link #processor(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}. */
  public ProcessorSubject processor(String processor) {
    return navigate(
        "processor(" + processor + ")", it -> it.processor(processor), ProcessorSubject::new);
  }

  /** Some processor's {@code process} was called. Stubs count only where there is no other. */
  @CanIgnoreReturnValue
  public CompilationSubject calledAProcessor() {
    verify(CompilationExpectation::calledAProcessor);
    return this;
  }

  /** The fixture has {@link dev.ringside.FixtureCheck} methods, and each of them returns. */
  @CanIgnoreReturnValue
  public CompilationSubject passesFixtureChecks() {
    verify(CompilationExpectation::passesFixtureChecks);
    return this;
  }

  /** The Filer refused no call. Needs a wrapped environment. */
  @CanIgnoreReturnValue
  public CompilationSubject hadNoRefusedCalls() {
    verify(CompilationExpectation::hadNoRefusedCalls);
    return this;
  }

  /**
   * The Filer refused a call whose description or reason has this text in it. Needs a wrapped
   * environment.
   */
  @CanIgnoreReturnValue
  public CompilationSubject hadRefusedCallContaining(String text) {
    verify(it -> it.hadRefusedCallContaining(text));
    return this;
  }
}
