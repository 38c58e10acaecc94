package dev.ringside.compiletesting;

import static com.google.common.truth.Fact.simpleFact;
import static com.google.common.truth.Truth.assertAbout;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Subject;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/**
 * The start of the older, chained assertions. Its {@code with…} methods change it and return it.
 */
public final class JavaSourcesSubject extends Subject
    implements CompileTester, ProcessedCompileTesterFactory {
  private final Iterable<? extends JavaFileObject> sources;
  private Compiler compiler = Compiler.javac().withOptions("-Xlint");

  JavaSourcesSubject(FailureMetadata metadata, Iterable<? extends JavaFileObject> sources) {
    super(metadata, sources);
    this.sources = sources;
  }

  /** Starts an assertion about one source. */
  public static JavaSourcesSubject assertThat(JavaFileObject source) {
    return assertAbout(JavaSourcesSubjectFactory.javaSources()).that(List.of(source));
  }

  /** Starts an assertion about several sources. */
  public static JavaSourcesSubject assertThat(JavaFileObject first, JavaFileObject... rest) {
    return assertAbout(JavaSourcesSubjectFactory.javaSources()).that(Lists.asList(first, rest));
  }

  @CanIgnoreReturnValue
  @Override
  public JavaSourcesSubject withCompilerOptions(Iterable<String> options) {
    compiler =
        compiler.withOptions(
            ImmutableList.<String>builder().addAll(compiler.options()).addAll(options).build());
    return this;
  }

  @CanIgnoreReturnValue
  @Override
  public JavaSourcesSubject withCompilerOptions(String... options) {
    return withCompilerOptions(List.of(options));
  }

  /**
   * {@inheritDoc}
   *
   * @deprecated Few loaders tell their files. Use {@link #withClasspath}.
   */
  @CanIgnoreReturnValue
  @Deprecated
  @Override
  @SuppressWarnings("InlineMeSuggester") // What it calls is not public.
  public JavaSourcesSubject withClasspathFrom(ClassLoader loader) {
    return withClasspath(SearchPaths.of(loader));
  }

  @CanIgnoreReturnValue
  @Override
  public JavaSourcesSubject withClasspath(Iterable<File> classPath) {
    compiler = compiler.withClasspath(classPath);
    return this;
  }

  @Override
  public CompileTester processedWith(Processor first, Processor... rest) {
    return processedWith(Lists.asList(first, rest));
  }

  @Override
  public CompileTester processedWith(Iterable<? extends Processor> processors) {
    return new Processed(ImmutableList.copyOf(processors));
  }

  @Override
  public void parsesAs(JavaFileObject first, JavaFileObject... rest) {
    List<JavaFileObject> files = ImmutableList.copyOf(sources);
    for (JavaFileObject expected : Lists.asList(first, rest)) {
      Optional<JavaFileObject> file = Equivalence.counterpart(expected, files);
      if (file.isPresent()) {
        check("source(%s)", file.get().getName())
            .about(JavaFileObjectSubject.javaFileObjects())
            .that(file.get())
            .hasSourceEquivalentTo(expected);
      } else {
        failWithoutActual(
            simpleFact(
                "Expected a source that declares "
                    + Equivalence.typesIn(expected)
                    + ", but the sources declare "
                    + Lists.transform(files, Equivalence::typesIn)
                    + "."));
      }
    }
  }

  @CanIgnoreReturnValue
  @Override
  public SuccessfulCompilationClause compilesWithoutError() {
    return processedWith(List.of()).compilesWithoutError();
  }

  @CanIgnoreReturnValue
  @Override
  public CleanCompilationClause compilesWithoutWarnings() {
    return processedWith(List.of()).compilesWithoutWarnings();
  }

  @CanIgnoreReturnValue
  @Override
  public UnsuccessfulCompilationClause failsToCompile() {
    return processedWith(List.of()).failsToCompile();
  }

  private final class Processed implements CompileTester {
    private final List<Processor> processors;

    Processed(List<Processor> processors) {
      this.processors = processors;
    }

    @Override
    public void parsesAs(JavaFileObject first, JavaFileObject... rest) {
      JavaSourcesSubject.this.parsesAs(first, rest);
    }

    @Override
    public SuccessfulCompilationClause compilesWithoutError() {
      CompilationSubject compilation = compile();
      compilation.succeeded();
      return new Clauses.Successful(compilation);
    }

    @Override
    public CleanCompilationClause compilesWithoutWarnings() {
      CompilationSubject compilation = compile();
      compilation.succeededWithoutWarnings();
      return new Clauses.Clean(compilation);
    }

    @Override
    public UnsuccessfulCompilationClause failsToCompile() {
      CompilationSubject compilation = compile();
      compilation.failed();
      return new Clauses.Unsuccessful(compilation);
    }

    private CompilationSubject compile() {
      return check("compilation()")
          .about(CompilationSubject.compilations())
          .that(compiler.withProcessors(processors).compile(sources));
    }
  }

  /** The same assertions, started from a single source. */
  public static final class SingleSourceAdapter extends Subject
      implements CompileTester, ProcessedCompileTesterFactory {
    private final JavaSourcesSubject all;

    SingleSourceAdapter(FailureMetadata metadata, JavaFileObject source) {
      super(metadata, source);
      all = new JavaSourcesSubject(metadata, List.of(source));
    }

    @CanIgnoreReturnValue
    @Override
    public JavaSourcesSubject withCompilerOptions(Iterable<String> options) {
      return all.withCompilerOptions(options);
    }

    @CanIgnoreReturnValue
    @Override
    public JavaSourcesSubject withCompilerOptions(String... options) {
      return all.withCompilerOptions(options);
    }

    /**
     * {@inheritDoc}
     *
     * @deprecated Few loaders tell their files. Use {@link #withClasspath}.
     */
    @CanIgnoreReturnValue
    @Deprecated
    @Override
    public JavaSourcesSubject withClasspathFrom(ClassLoader loader) {
      return all.withClasspathFrom(loader);
    }

    @CanIgnoreReturnValue
    @Override
    public JavaSourcesSubject withClasspath(Iterable<File> classPath) {
      return all.withClasspath(classPath);
    }

    @Override
    public CompileTester processedWith(Processor first, Processor... rest) {
      return all.processedWith(first, rest);
    }

    @Override
    public CompileTester processedWith(Iterable<? extends Processor> processors) {
      return all.processedWith(processors);
    }

    @Override
    public void parsesAs(JavaFileObject first, JavaFileObject... rest) {
      all.parsesAs(first, rest);
    }

    @CanIgnoreReturnValue
    @Override
    public SuccessfulCompilationClause compilesWithoutError() {
      return all.compilesWithoutError();
    }

    @CanIgnoreReturnValue
    @Override
    public CleanCompilationClause compilesWithoutWarnings() {
      return all.compilesWithoutWarnings();
    }

    @CanIgnoreReturnValue
    @Override
    public UnsuccessfulCompilationClause failsToCompile() {
      return all.failsToCompile();
    }
  }
}
