package dev.ringside.compiletesting;

import com.google.common.collect.Lists;
import com.google.common.io.ByteSource;
import dev.ringside.compiletesting.CompilationSubject.DiagnosticAtColumn;
import dev.ringside.compiletesting.CompilationSubject.DiagnosticInFile;
import dev.ringside.compiletesting.CompilationSubject.DiagnosticOnLine;
import dev.ringside.compiletesting.CompileTester.ChainingClause;
import dev.ringside.compiletesting.CompileTester.CleanCompilationClause;
import dev.ringside.compiletesting.CompileTester.ColumnClause;
import dev.ringside.compiletesting.CompileTester.CompilationWithWarningsClause;
import dev.ringside.compiletesting.CompileTester.FileClause;
import dev.ringside.compiletesting.CompileTester.GeneratedPredicateClause;
import dev.ringside.compiletesting.CompileTester.LineClause;
import dev.ringside.compiletesting.CompileTester.SuccessfulCompilationClause;
import dev.ringside.compiletesting.CompileTester.SuccessfulFileClause;
import dev.ringside.compiletesting.CompileTester.UnsuccessfulCompilationClause;
import java.nio.charset.Charset;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;

/** The links of the older chain, each of which passes its assertion on to a subject. */
final class Clauses {
  private Clauses() {}

  static final class Successful extends Outcome<SuccessfulCompilationClause>
      implements SuccessfulCompilationClause {
    Successful(CompilationSubject compilation) {
      super(compilation);
    }

    @Override
    SuccessfulCompilationClause self() {
      return this;
    }

    @Override
    public GeneratedPredicateClause<SuccessfulCompilationClause> and() {
      return new Generated<>(compilation, this);
    }
  }

  static final class Clean extends Outcome<CleanCompilationClause>
      implements CleanCompilationClause {
    Clean(CompilationSubject compilation) {
      super(compilation);
    }

    @Override
    CleanCompilationClause self() {
      return this;
    }

    @Override
    public GeneratedPredicateClause<CleanCompilationClause> and() {
      return new Generated<>(compilation, this);
    }
  }

  static final class Unsuccessful extends Outcome<UnsuccessfulCompilationClause>
      implements UnsuccessfulCompilationClause {
    Unsuccessful(CompilationSubject compilation) {
      super(compilation);
    }

    @Override
    UnsuccessfulCompilationClause self() {
      return this;
    }

    @Override
    public FileClause<UnsuccessfulCompilationClause> withErrorContaining(String text) {
      return new InFile<>(compilation.hadErrorContaining(text), this);
    }

    @Override
    public UnsuccessfulCompilationClause withErrorCount(int count) {
      compilation.hadErrorCount(count);
      return this;
    }
  }

  abstract static class Outcome<T> implements CompilationWithWarningsClause<T> {
    final CompilationSubject compilation;

    Outcome(CompilationSubject compilation) {
      this.compilation = compilation;
    }

    abstract T self();

    @Override
    public FileClause<T> withNoteContaining(String text) {
      return new InFile<>(compilation.hadNoteContaining(text), self());
    }

    @Override
    public T withNoteCount(int count) {
      compilation.hadNoteCount(count);
      return self();
    }

    @Override
    public FileClause<T> withWarningContaining(String text) {
      return new InFile<>(compilation.hadWarningContaining(text), self());
    }

    @Override
    public T withWarningCount(int count) {
      compilation.hadWarningCount(count);
      return self();
    }
  }

  private record InFile<T>(DiagnosticInFile found, T and) implements FileClause<T> {
    @Override
    public LineClause<T> in(JavaFileObject file) {
      return new OnLine<>(found.inFile(file), and);
    }
  }

  private record OnLine<T>(DiagnosticOnLine found, T and) implements LineClause<T> {
    @Override
    public ColumnClause<T> onLine(long line) {
      return new AtColumn<>(found.onLine(line), and);
    }
  }

  private record AtColumn<T>(DiagnosticAtColumn found, T and) implements ColumnClause<T> {
    @Override
    public ChainingClause<T> atColumn(long column) {
      found.atColumn(column);
      return this;
    }
  }

  private record Generated<T>(CompilationSubject compilation, T outcome)
      implements GeneratedPredicateClause<T> {
    @Override
    public T generatesSources(JavaFileObject first, JavaFileObject... rest) {
      Lists.asList(first, rest).forEach(compilation::generatedSourceLike);
      return outcome;
    }

    @Override
    public T generatesFiles(JavaFileObject first, JavaFileObject... rest) {
      Lists.asList(first, rest).forEach(compilation::generatedFileLike);
      return outcome;
    }

    @Override
    public SuccessfulFileClause<T> generatesFileNamed(
        Location location, String packageName, String name) {
      return new OneFile<>(compilation.generatedFile(location, packageName, name), this);
    }
  }

  private record OneFile<T>(JavaFileObjectSubject file, GeneratedPredicateClause<T> and)
      implements SuccessfulFileClause<T> {
    @Override
    public SuccessfulFileClause<T> withContents(ByteSource expected) {
      file.hasContents(expected);
      return this;
    }

    @Override
    public SuccessfulFileClause<T> withStringContents(Charset charset, String expected) {
      file.contentsAsString(charset).isEqualTo(expected);
      return this;
    }
  }
}
