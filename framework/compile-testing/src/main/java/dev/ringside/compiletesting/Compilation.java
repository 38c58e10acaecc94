package dev.ringside.compiletesting;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.ringside.result.Message;
import java.util.Optional;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The result of {@link Compiler#compile}. */
public final class Compilation {
  /** How a compilation ended. */
  public enum Status {
    /** It had no error. */
    SUCCESS,
    /** It had an error. */
    FAILURE
  }

  private final Compiler compiler;
  private final Inputs inputs;
  private final dev.ringside.result.Compilation result;
  private final Supplier<OutputFiles> outputs;
  private final Supplier<ImmutableList<Diagnostic<? extends JavaFileObject>>> diagnostics;

  Compilation(
      Compiler compiler,
      Inputs inputs,
      dev.ringside.result.Compilation result,
      Observations observations) {
    this.compiler = compiler;
    this.inputs = inputs;
    this.result = result;
    this.outputs = Suppliers.memoize(() -> new OutputFiles(result, observations.files()));
    this.diagnostics =
        Suppliers.memoize(() ->
            result.messages().stream()
                .<Diagnostic<? extends JavaFileObject>>map(message ->
                    new MessageDiagnostic(
                        message,
                        sourceOf(message),
                        message.code().map(observations::lintCategoryOf).orElse("")))
                .collect(toImmutableList()));
  }

  /** Ringside's own result, which has the rounds, the claims and the transcript. */
  public dev.ringside.result.Compilation ringside() {
    return result;
  }

  /** The compiler that made it. */
  public Compiler compiler() {
    return compiler;
  }

  /** The files that were given to the compiler. */
  public ImmutableList<JavaFileObject> sourceFiles() {
    return inputs.files();
  }

  /** Whether it succeeded. */
  public Status status() {
    return result.succeeded() ? Status.SUCCESS : Status.FAILURE;
  }

  /** Every error, warning and note, in order. */
  public ImmutableList<Diagnostic<? extends JavaFileObject>> diagnostics() {
    return requireNonNull(diagnostics.get());
  }

  /** The errors. */
  public ImmutableList<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnosticsOf(Diagnostic.Kind.ERROR);
  }

  /** The warnings, mandatory or not. */
  public ImmutableList<Diagnostic<? extends JavaFileObject>> warnings() {
    return diagnosticsOf(Diagnostic.Kind.WARNING, Diagnostic.Kind.MANDATORY_WARNING);
  }

  /** The notes. */
  public ImmutableList<Diagnostic<? extends JavaFileObject>> notes() {
    return diagnosticsOf(Diagnostic.Kind.NOTE);
  }

  /**
   * What the processors wrote, and the compiled classes.
   *
   * @throws IllegalStateException if the compilation failed, as do the other methods for generated
   *     files
   */
  public ImmutableList<JavaFileObject> generatedFiles() {
    if (!result.succeeded()) {
      throw new IllegalStateException(
          "The compilation failed, so it offers no generated files.\n\n" + result.transcript());
    }
    return requireNonNull(outputs.get()).all();
  }

  /** The generated files whose names end in {@code .java}. */
  public ImmutableList<JavaFileObject> generatedSourceFiles() {
    return generatedFiles().stream()
        .filter(file -> file.getKind() == JavaFileObject.Kind.SOURCE)
        .collect(toImmutableList());
  }

  /** The generated file or compiled class at a path such as {@code demo/Point.class}. */
  public Optional<JavaFileObject> generatedFile(Location location, String path) {
    String name = OutputFiles.nameOf(location, path);
    return generatedFiles().stream().filter(file -> file.getName().equals(name)).findFirst();
  }

  /** The generated file or compiled class with this name in a package, which may be empty. */
  public Optional<JavaFileObject> generatedFile(
      Location location, String packageName, String fileName) {
    return generatedFile(location, OutputFiles.pathOf(packageName, fileName));
  }

  /** The generated source of a top-level type. */
  public Optional<JavaFileObject> generatedSourceFile(String qualifiedName) {
    return generatedFile(SOURCE_OUTPUT, OutputFiles.pathOfSource(qualifiedName));
  }

  @Override
  public String toString() {
    return "compilation of "
        + Lists.transform(sourceFiles(), JavaFileObject::getName)
        + " ("
        + result
        + ")";
  }

  @Nullable JavaFileObject sourceOf(Message message) {
    return message
        .file()
        .map(path ->
            inputs
                .at(path)
                .or(() -> requireNonNull(outputs.get()).at(SOURCE_OUTPUT, path))
                .orElseGet(() -> ResourceFile.namedByJavac(path)))
        .orElse(null);
  }

  private ImmutableList<Diagnostic<? extends JavaFileObject>> diagnosticsOf(
      Diagnostic.Kind... kinds) {
    Set<Diagnostic.Kind> wanted = Set.of(kinds);
    return diagnostics().stream()
        .filter(one -> wanted.contains(one.getKind()))
        .collect(toImmutableList());
  }
}
