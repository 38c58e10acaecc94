package dev.ringside.compiletesting;

import static com.google.common.truth.Fact.simpleFact;
import static com.google.common.truth.Truth.assertAbout;
import static java.util.Objects.requireNonNull;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Subject;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.MessageExpectation;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.markers.Severity;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Truth assertions about a {@link Compilation}. A failure ends with the transcript. */
public final class CompilationSubject extends Subject {
  private final @Nullable Compilation actual;

  private CompilationSubject(FailureMetadata metadata, @Nullable Compilation actual) {
    super(metadata, actual);
    this.actual = actual;
  }

  /** The factory for {@code assertAbout} and {@code expect.about}. */
  public static Subject.Factory<CompilationSubject, Compilation> compilations() {
    return CompilationSubject::new;
  }

  /** Starts an assertion. */
  public static CompilationSubject assertThat(Compilation actual) {
    return assertAbout(compilations()).that(actual);
  }

  /** There was no error. */
  public void succeeded() {
    verify(expectation()::succeeded);
  }

  /** There was no error and no warning. */
  public void succeededWithoutWarnings() {
    verify(expectation()::succeededWithoutWarnings);
  }

  /** The compilation failed. */
  public void failed() {
    verify(expectation()::failed);
  }

  /** There were exactly so many errors. */
  public void hadErrorCount(int expectedCount) {
    hadCount(Severity.ERROR, expectedCount);
  }

  /** An error holds this text. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadErrorContaining(String expectedSubstring) {
    return hadContaining(Severity.ERROR, expectedSubstring);
  }

  /** Part of an error matches this regular expression. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadErrorContainingMatch(String expectedPattern) {
    return hadErrorContainingMatch(Pattern.compile(expectedPattern));
  }

  /** Part of an error matches this pattern. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadErrorContainingMatch(Pattern expectedPattern) {
    return hadMatching(Severity.ERROR, expectedPattern);
  }

  /** There were exactly so many warnings. */
  public void hadWarningCount(int expectedCount) {
    hadCount(Severity.WARNING, expectedCount);
  }

  /** A warning holds this text. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadWarningContaining(String expectedSubstring) {
    return hadContaining(Severity.WARNING, expectedSubstring);
  }

  /** Part of a warning matches this regular expression. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadWarningContainingMatch(String expectedPattern) {
    return hadWarningContainingMatch(Pattern.compile(expectedPattern));
  }

  /** Part of a warning matches this pattern. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadWarningContainingMatch(Pattern expectedPattern) {
    return hadMatching(Severity.WARNING, expectedPattern);
  }

  /** There were exactly so many notes. */
  public void hadNoteCount(int expectedCount) {
    hadCount(Severity.NOTE, expectedCount);
  }

  /** A note holds this text. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadNoteContaining(String expectedSubstring) {
    return hadContaining(Severity.NOTE, expectedSubstring);
  }

  /** Part of a note matches this regular expression. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadNoteContainingMatch(String expectedPattern) {
    return hadNoteContainingMatch(Pattern.compile(expectedPattern));
  }

  /** Part of a note matches this pattern. */
  @CanIgnoreReturnValue
  public DiagnosticInFile hadNoteContainingMatch(Pattern expectedPattern) {
    return hadMatching(Severity.NOTE, expectedPattern);
  }

  /** A file with this name was generated or compiled into a package. */
  @CanIgnoreReturnValue
  public JavaFileObjectSubject generatedFile(
      Location location, String packageName, String fileName) {
    return generatedFile(location, OutputFiles.pathOf(packageName, fileName));
  }

  /**
   * A file was generated or compiled at this path.
   *
   * @throws IllegalStateException if the compilation failed
   */
  @CanIgnoreReturnValue
  public JavaFileObjectSubject generatedFile(Location location, String path) {
    String name = OutputFiles.nameOf(location, path);
    Optional<JavaFileObject> file = compilation().generatedFile(location, path);
    if (file.isEmpty()) {
      failAmongFiles("Expected the file " + name, compilation().generatedFiles());
      return ignoreCheck()
          .about(JavaFileObjectSubject.javaFileObjects())
          .that(JavaFileObjects.forSourceString("Missing", ""));
    }
    return check("generatedFile(%s)", name)
        .about(JavaFileObjectSubject.javaFileObjects())
        .that(file.get());
  }

  /** The source of this top-level type was generated. */
  @CanIgnoreReturnValue
  public JavaFileObjectSubject generatedSourceFile(String qualifiedName) {
    return generatedFile(SOURCE_OUTPUT, OutputFiles.pathOfSource(qualifiedName));
  }

  void generatedSourceLike(JavaFileObject expected) {
    List<JavaFileObject> sources = compilation().generatedSourceFiles();
    Optional<JavaFileObject> file = Equivalence.counterpart(expected, sources);
    if (file.isEmpty()) {
      failAmongFiles(
          "Expected a generated source that declares " + Equivalence.typesIn(expected), sources);
    } else {
      check("generatedFile(%s)", file.get().getName())
          .about(JavaFileObjectSubject.javaFileObjects())
          .that(file.get())
          .hasSourceEquivalentTo(expected);
    }
  }

  void generatedFileLike(JavaFileObject expected) {
    byte[] bytes = Contents.bytes(expected);
    List<JavaFileObject> ofItsKind =
        compilation().generatedFiles().stream()
            .filter(file -> file.getKind() == expected.getKind())
            .toList();
    if (ofItsKind.stream().noneMatch(file -> Arrays.equals(bytes, Contents.bytes(file)))) {
      failAmongFiles(
          "Expected a generated file of the kind "
              + expected.getKind()
              + " with the bytes of "
              + expected.getName(),
          ofItsKind);
    }
  }

  private void failAmongFiles(String expected, List<JavaFileObject> files) {
    List<String> names = files.stream().map(file -> "  " + file.getName()).sorted().toList();
    String found =
        names.isEmpty() ? ", but there is none." : ", but found only:\n" + Phrases.lines(names, 30);
    failWithoutActual(simpleFact(new Unmet(expected + found, compilation().ringside()).text()));
  }

  /** A right count passes even if no round ran, which Ringside's own assertion would refuse. */
  private void hadCount(Severity severity, int count) {
    if (compilation().ringside().messages().stream().filter(severity::includes).count() != count) {
      verify(() -> expectation().hadMessageCount(severity, count));
    }
  }

  /** Blanks count here, and the text may be empty. */
  private DiagnosticInFile hadContaining(Severity severity, String text) {
    return new DiagnosticInFile(
        narrow(
            expectation().had(severity),
            " containing \"" + text + "\"",
            message -> message.text().contains(text)));
  }

  private DiagnosticInFile hadMatching(Severity severity, Pattern pattern) {
    return new DiagnosticInFile(
        narrow(
            expectation().had(severity),
            " matching /" + pattern + "/",
            message -> pattern.matcher(message.text()).find()));
  }

  /** Under {@code Expect} a chain goes on after a failure, with null for its messages. */
  @CanIgnoreReturnValue
  private @Nullable MessageExpectation narrow(
      @Nullable MessageExpectation messages, String condition, Predicate<Message> test) {
    try {
      return messages == null ? null : messages.narrow(condition, test);
    } catch (Unmet unmet) {
      failWithoutActual(simpleFact(unmet.text()));
      return null;
    }
  }

  private void verify(Runnable step) {
    try {
      step.run();
    } catch (Unmet unmet) {
      failWithoutActual(simpleFact(unmet.text()));
    }
  }

  private Compilation compilation() {
    return requireNonNull(actual, "The compilation is null.");
  }

  private CompilationExpectation expectation() {
    return new CompilationExpectation(compilation().ringside());
  }

  /** The diagnostics that have the expected text. */
  public final class DiagnosticInFile {
    private final @Nullable MessageExpectation messages;

    private DiagnosticInFile(@Nullable MessageExpectation messages) {
      this.messages = messages;
    }

    /** One of them is in a file whose URI has the same path as this one's. */
    @CanIgnoreReturnValue
    public DiagnosticOnLine inFile(JavaFileObject expectedFile) {
      String path = expectedFile.toUri().getPath();
      Predicate<Message> isThere =
          message -> {
            JavaFileObject source = compilation().sourceOf(message);
            return source != null && Objects.equals(source.toUri().getPath(), path);
          };
      return new DiagnosticOnLine(
          narrow(messages, " in " + expectedFile.getName(), isThere), expectedFile);
    }
  }

  /** The diagnostics that are also in the expected file. */
  public final class DiagnosticOnLine {
    private final @Nullable MessageExpectation messages;
    private final JavaFileObject file;

    private DiagnosticOnLine(@Nullable MessageExpectation messages, JavaFileObject file) {
      this.messages = messages;
      this.file = file;
    }

    /** One of them is on this line, counted from 1. */
    @CanIgnoreReturnValue
    public DiagnosticAtColumn onLine(long expectedLine) {
      return new DiagnosticAtColumn(
          narrow(
              messages,
              " on line " + expectedLine,
              message -> message.line().orElse(-1) == expectedLine));
    }

    /**
     * One of them is on the line that holds this text.
     *
     * @throws IllegalArgumentException if several lines hold it
     */
    public void onLineContaining(String expectedLineSubstring) {
      List<String> lines = Contents.text(file).lines().toList();
      List<String> holding =
          IntStream.range(0, lines.size())
              .filter(i -> lines.get(i).contains(expectedLineSubstring))
              .mapToObj(i -> "  " + (i + 1) + ": " + lines.get(i))
              .toList();
      if (holding.size() > 1) {
        throw new IllegalArgumentException(
            "Give a text that only one line of %s has. \"%s\" is in these:\n%s"
                .formatted(file.getName(), expectedLineSubstring, Phrases.lines(holding, 10)));
      }
      narrow(
          messages,
          " on a line containing \"" + expectedLineSubstring + "\"",
          message ->
              message.line().stream()
                  .anyMatch(line ->
                      line <= lines.size() && lines.get(line - 1).contains(expectedLineSubstring)));
    }
  }

  /** The diagnostics that are also on the expected line. */
  public final class DiagnosticAtColumn {
    private final @Nullable MessageExpectation messages;

    private DiagnosticAtColumn(@Nullable MessageExpectation messages) {
      this.messages = messages;
    }

    /** One of them is at this column, counted from 1. */
    public void atColumn(long expectedColumn) {
      if (messages != null
          && messages.messages().stream()
              .noneMatch(message -> message.column().orElse(-1) == expectedColumn)) {
        verify(() -> {
          MessageExpectation unused = messages.atColumn(expectedColumn);
        });
      }
    }
  }
}
