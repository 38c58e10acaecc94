package dev.ringside.build;

import static java.util.stream.Collectors.toSet;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import dev.ringside.TestCompiler;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.rebuild.BuildStep;
import dev.ringside.internal.request.Edit;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.NearNames;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One build of a project, in memory, as a build tool would do it. It keeps its output, so that the
 * next build starts from there. It is immutable, and several builds can go on from one.
 *
 * <pre>{@code
 * Build first = Build.with(BuildTool.GRADLE, compiler).of(a, b);
 * Build second = first.editing(newA).deleting("demo/B.java").rebuild();
 * assertThat(second).matchesACleanBuild();
 * }</pre>
 *
 * <p>Each build that compiles throws what {@link TestCompiler#compile(Source...)} does.
 */
public final class Build {
  private final BuildStep step;

  private Build(BuildStep step) {
    this.step = step;
  }

  /**
   * Chooses the tool and the compiler, whose processors must come from suppliers or a path.
   *
   * @throws IllegalArgumentException as {@link TestCompiler#withBuildTool} does
   */
  public static Start with(BuildTool tool, TestCompiler compiler) {
    return new Start(compiler.withBuildTool(tool));
  }

  /** A tool and a compiler that have built nothing yet. */
  public static final class Start {
    private final TestCompiler compiler;

    private Start(TestCompiler compiler) {
      this.compiler = compiler;
    }

    /** Does the first build of these sources and resources. */
    public Build of(Source... files) {
      return of(List.of(files));
    }

    /** As {@link #of(Source...)}. */
    public Build of(Iterable<Source> files) {
      Pipeline pipeline = compiler.pipelineFor(files);
      Request request = pipeline.request();
      if (!request.get(Request.OLD_CLASS_OUTPUT).isEmpty()
          || !request.get(Request.CLASSES_TO_PROCESS).isEmpty()) {
        throw new IllegalArgumentException(
            "In a Build the tool decides on the old output and the classes to process. Leave out withClassOutput and withClassesToProcess.");
      }
      BuildStep.Builder builder =
          new BuildStep.Builder(
              request.get(Request.TOOL),
              request,
              varied -> TestCompiler.finished(pipeline.with(varied).run()));
      return new Build(builder.buildAnew(request.get(Request.FILES)));
    }
  }

  /** Changes to a project that are not built yet. */
  public static final class Step {
    private final BuildStep last;
    private final Edit edit;

    private Step(BuildStep last, Edit edit) {
      this.last = last;
      this.edit = edit;
    }

    /**
     * Replaces the files that have these paths.
     *
     * @throws IllegalArgumentException if the project has no such file
     */
    public Step editing(Source... files) {
      requireFiles(
          Stream.of(files).map(Source::path).toList(), "edit", " Use adding for a new file.");
      return new Step(last, edit.and(List.of(files), List.of()));
    }

    /**
     * Adds sources or resources.
     *
     * @throws IllegalArgumentException if the project has such a file already
     */
    public Step adding(Source... files) {
      Set<String> present = paths();
      for (Source file : files) {
        if (present.contains(file.path())) {
          throw new IllegalArgumentException(
              "Cannot add "
                  + file.path()
                  + ", since the project has it already. Use editing to replace it.");
        }
      }
      return new Step(last, edit.and(List.of(files), List.of()));
    }

    /**
     * Deletes the files that have these paths.
     *
     * @throws IllegalArgumentException if the project has no such file
     */
    public Step deleting(String... paths) {
      requireFiles(List.of(paths), "delete", "");
      return new Step(last, edit.and(List.of(), List.of(paths)));
    }

    /** Builds the changed project. */
    public Build rebuild() {
      return new Build(last.next(edit));
    }

    private void requireFiles(List<String> wanted, String verb, String advice) {
      Set<String> present = paths();
      for (String path : wanted) {
        if (!present.contains(path)) {
          throw new IllegalArgumentException(
              "Cannot "
                  + verb
                  + " "
                  + path
                  + ", since the project has no such file."
                  + NearNames.hint(path, present)
                  + advice);
        }
      }
    }

    private Set<String> paths() {
      return last.files().stream().map(Source::path).collect(toSet());
    }
  }

  /** Starts the next step, as {@link Step#editing} describes. */
  public Step editing(Source... files) {
    return unchanged().editing(files);
  }

  /** Starts the next step, as {@link Step#adding} describes. */
  public Step adding(Source... files) {
    return unchanged().adding(files);
  }

  /** Starts the next step, as {@link Step#deleting} describes. */
  public Step deleting(String... paths) {
    return unchanged().deleting(paths);
  }

  /** Builds again with nothing changed. */
  public Build rebuild() {
    return unchanged().rebuild();
  }

  /** A first build of this step's files, by the same tool. */
  public Build cleanBuild() {
    return new Build(step.clean());
  }

  /** The project's sources and resources in this step. */
  public List<Source> sources() {
    return step.files();
  }

  /** Whether this step's compilation succeeded, or none was needed. */
  public boolean succeeded() {
    return compilation().succeeded();
  }

  /**
   * What the compiler did in this step. If the tool compiled nothing, it has no processors and no
   * rounds. Its class loader has the whole output.
   */
  public Compilation compilation() {
    return step.compilation();
  }

  /** The paths of the sources that the tool gave the compiler, sorted. */
  public List<String> recompiled() {
    return step.recompiled();
  }

  /** The qualified names of the types that processors were offered as class files, sorted. */
  public List<String> reprocessed() {
    return step.reprocessed();
  }

  /**
   * The output that the tool removed before it compiled, sorted. The compilation may have written
   * some of it again.
   */
  public List<String> removed() {
    return step.removed();
  }

  /** Why the tool compiled everything; empty if it chose a part, or nothing. */
  public Optional<String> fullBuildReason() {
    return step.fullBuildReason();
  }

  /** The whole source output after this step, sorted by path. */
  public List<Source> sourceOutput() {
    return step.output().in(SOURCE_OUTPUT);
  }

  /** The whole class output after this step, with the resources if the tool puts them there. */
  public List<Source> classOutput() {
    return step.output().in(CLASS_OUTPUT);
  }

  /** The file with this path in either output, whichever step wrote it. */
  public Optional<Source> outputFile(String path) {
    return Stream.concat(sourceOutput().stream(), classOutput().stream())
        .filter(file -> file.path().equals(path))
        .findFirst();
  }

  /**
   * For Ringside itself.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public BuildStep step() {
    return step;
  }

  /** The step, and what the tool recompiled and removed. */
  @Override
  public String toString() {
    return step.title() + "\n" + step.summary().indent(2).stripTrailing();
  }

  private Step unchanged() {
    return new Step(step, Edit.NONE);
  }
}
