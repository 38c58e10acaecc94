package dev.ringside.compiletesting;

import com.google.common.io.ByteSource;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.charset.Charset;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;

/** The older, chained assertions. Each method that speaks of a compilation compiles anew. */
public interface CompileTester {
  /** Each expected file is equivalent to the source that declares the same top-level types. */
  void parsesAs(JavaFileObject first, JavaFileObject... rest);

  /** The sources compile. */
  @CanIgnoreReturnValue
  SuccessfulCompilationClause compilesWithoutError();

  /** The sources compile with no warning, under {@code -Xlint}. */
  @CanIgnoreReturnValue
  CleanCompilationClause compilesWithoutWarnings();

  /** The sources do not compile. */
  @CanIgnoreReturnValue
  UnsuccessfulCompilationClause failsToCompile();

  /**
   * A link to the next assertion.
   *
   * @param <T> what the chain goes on with
   */
  interface ChainingClause<T> {
    /** Goes on with another assertion about the same compilation. */
    T and();
  }

  /**
   * Assertions about notes.
   *
   * @param <T> what the chain goes on with
   */
  interface CompilationWithNotesClause<T> {
    /** A note holds this text. */
    @CanIgnoreReturnValue
    FileClause<T> withNoteContaining(String messageFragment);

    /** There were exactly so many notes. */
    @CanIgnoreReturnValue
    T withNoteCount(int noteCount);
  }

  /**
   * Assertions about warnings and notes.
   *
   * @param <T> what the chain goes on with
   */
  interface CompilationWithWarningsClause<T> extends CompilationWithNotesClause<T> {
    /** A warning holds this text. */
    @CanIgnoreReturnValue
    FileClause<T> withWarningContaining(String messageFragment);

    /** There were exactly so many warnings. */
    @CanIgnoreReturnValue
    T withWarningCount(int warningCount);
  }

  /**
   * The diagnostics that have the expected text.
   *
   * @param <T> what the chain goes on with
   */
  interface FileClause<T> extends ChainingClause<T> {
    /** One of them is in this file. */
    @CanIgnoreReturnValue
    LineClause<T> in(JavaFileObject file);
  }

  /**
   * The diagnostics that are also in the expected file.
   *
   * @param <T> what the chain goes on with
   */
  interface LineClause<T> extends ChainingClause<T> {
    /** One of them is on this line, counted from 1. */
    @CanIgnoreReturnValue
    ColumnClause<T> onLine(long lineNumber);
  }

  /**
   * The diagnostics that are also on the expected line.
   *
   * @param <T> what the chain goes on with
   */
  interface ColumnClause<T> extends ChainingClause<T> {
    /** One of them is at this column, counted from 1. */
    @CanIgnoreReturnValue
    ChainingClause<T> atColumn(long columnNumber);
  }

  /**
   * Assertions about generated files.
   *
   * @param <T> what the chain goes on with
   */
  interface GeneratedPredicateClause<T> {
    /**
     * Each expected file is equivalent to the generated source that declares the same top-level
     * types.
     */
    @CanIgnoreReturnValue
    T generatesSources(JavaFileObject first, JavaFileObject... rest);

    /** For each expected file, one of its kind and with its bytes was generated. */
    @CanIgnoreReturnValue
    T generatesFiles(JavaFileObject first, JavaFileObject... rest);

    /** A file with this name was generated or compiled into a package. */
    @CanIgnoreReturnValue
    SuccessfulFileClause<T> generatesFileNamed(
        Location location, String packageName, String relativeName);
  }

  /**
   * Assertions about one generated file.
   *
   * @param <T> what the chain goes on with
   */
  interface SuccessfulFileClause<T> extends ChainingClause<GeneratedPredicateClause<T>> {
    /** It has exactly these bytes. */
    @CanIgnoreReturnValue
    SuccessfulFileClause<T> withContents(ByteSource expectedByteSource);

    /** It has exactly this text in this charset. */
    @CanIgnoreReturnValue
    SuccessfulFileClause<T> withStringContents(Charset charset, String expectedString);
  }

  /** Assertions about a compilation that succeeded. */
  interface SuccessfulCompilationClause
      extends CompilationWithWarningsClause<SuccessfulCompilationClause>,
          ChainingClause<GeneratedPredicateClause<SuccessfulCompilationClause>> {}

  /** Assertions about a compilation that succeeded with no warning. */
  interface CleanCompilationClause
      extends CompilationWithNotesClause<CleanCompilationClause>,
          ChainingClause<GeneratedPredicateClause<CleanCompilationClause>> {}

  /** Assertions about a compilation that failed. */
  interface UnsuccessfulCompilationClause
      extends CompilationWithWarningsClause<UnsuccessfulCompilationClause> {
    /** An error holds this text. */
    @CanIgnoreReturnValue
    FileClause<UnsuccessfulCompilationClause> withErrorContaining(String messageFragment);

    /** There were exactly so many errors. */
    @CanIgnoreReturnValue
    UnsuccessfulCompilationClause withErrorCount(int errorCount);
  }
}
