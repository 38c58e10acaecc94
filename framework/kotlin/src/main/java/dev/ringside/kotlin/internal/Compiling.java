package dev.ringside.kotlin.internal;

import static java.util.stream.Collectors.toSet;

import dev.ringside.internal.engine.javac.JavacEngine;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.Leftovers;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Phase;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Compiles the inputs with what was generated: kotlinc first, then javac, as builds do. */
final class Compiling {
  private final Project project;
  private final Processed processed;
  private final List<RecordedMessage> messages;
  private final List<Source> classFiles = new ArrayList<>();
  private final Path kotlinClasses;
  private String output;
  private @Nullable Halt halt;
  private boolean javacFailed;

  Compiling(Project project, Processed processed) throws IOException {
    this.project = project;
    this.processed = processed;
    this.messages = new ArrayList<>(processed.messages());
    this.kotlinClasses = project.outputFolder("kotlin-classes");
    this.output = processed.output();
    this.halt = processed.halt();
  }

  Recording finish(KotlinEngine engine) throws IOException {
    if (isSound() && !project.options.onlyProcesses()) {
      compileKotlin();
      if (isSound()) {
        compileJava();
      }
    } else if (isSound()
        && (engine.overlooksSyntaxErrors() || !generated(Source::isKotlin).isEmpty())) {
      addSyntaxErrors(project.during(Phase.PARSE, this::kotlinc));
      messages.addAll(JavaSyntax.errorsIn(sources(".java"), project));
    } else if (halt == null
        && !isSound()
        && engine.overlooksSyntaxErrors()
        && !project.fixture.kotlinSources().isEmpty()) {
      // A processor's error may be only what it made of an input that does not parse.
      List<Path> inputs = project.pathsOf(project.fixture.kotlinSources(), project.workspace);
      addSyntaxErrors(
          project.during(
              Phase.PARSE,
              () -> Kotlinc.run(project, inputs, project.classPath(), kotlinClasses, List.of())));
    }
    classFiles.sort(Comparator.comparing(Source::path));
    return new Recording(
        engine.name(),
        project.options.javac().sourceRelease(),
        isSound(),
        processed.processors(),
        processed.rounds(),
        processed.calls(),
        messages,
        processed.files(),
        processed.overwritten(),
        classFiles,
        List.of(),
        Leftovers.NONE,
        project.workspace.missingFromClassOutput(project.fixture.resources()),
        project.phases(),
        output,
        processed.refusals(),
        processed.stubs(),
        engine.hasClaims(),
        halt);
  }

  Kotlinc.Result kotlinc() throws IOException {
    List<Path> sources = sources(".kt");
    sources.addAll(sources(".java"));
    List<Path> classPath = new ArrayList<>(processed.classFolders());
    classPath.addAll(project.classPath());
    return Kotlinc.run(project, sources, classPath, kotlinClasses, List.of());
  }

  /** The inputs and the generated sources of one language. */
  private List<Path> sources(String extension) throws IOException {
    List<Source> inputs =
        project.fixture.files().stream()
            .filter(file -> file.isCode() && file.path().endsWith(extension))
            .toList();
    List<Path> sources = new ArrayList<>(project.pathsOf(inputs, project.workspace));
    for (Path folder : processed.sourceFolders()) {
      Workspace.pathsBelow(folder).stream()
          .filter(path -> path.endsWith(extension))
          .forEach(path -> sources.add(folder.resolve(path)));
    }
    return sources;
  }

  private void addSyntaxErrors(Kotlinc.Result checked) {
    checked.messages().stream()
        .filter(message -> "SYNTAX".equals(message.code()))
        .forEach(messages::add);
    halt = checked.halt();
  }

  private boolean isSound() {
    return halt == null && !javacFailed && messages.stream().noneMatch(RecordedMessage::isError);
  }

  private void compileKotlin() throws IOException {
    if (project.fixture.kotlinSources().isEmpty() && generated(Source::isKotlin).isEmpty()) {
      return;
    }
    Kotlinc.Result result = project.during(Phase.ANALYZE, this::kotlinc);
    addNew(result.messages());
    halt = result.halt();
    classFiles.addAll(Workspace.filesBelow(kotlinClasses));
  }

  private void compileJava() throws IOException {
    List<Source> sources = new ArrayList<>(project.fixture.javaSources());
    for (Source file : generated(Source::isJava)) {
      // KSP lets a processor generate a file with the path of an input. javac must see both.
      boolean clashes = sources.stream().anyMatch(other -> other.path().equals(file.path()));
      sources.add(clashes ? Source.at("generated/" + file.path(), file.bytes()) : file);
    }
    if (sources.isEmpty()) {
      return;
    }
    List<Path> classPath = new ArrayList<>(List.of(kotlinClasses));
    classPath.addAll(processed.classFolders());
    classPath.addAll(project.classPath());
    Request request =
        Request.DEFAULT
            .with(Request.FILES, sources)
            .with(Request.OPTIONS, project.options.javac().asArguments())
            .with(Request.INHERITS_CLASS_PATH, false)
            .with(Request.CLASS_PATH, classPath)
            .with(Request.SCRATCH_FOLDER, project.request.get(Request.SCRATCH_FOLDER));
    Recording javac = project.during(Phase.GENERATE, () -> new JavacEngine().run(request));
    addNew(javac.messages());
    classFiles.addAll(javac.classFiles());
    output += javac.output();
    halt = javac.halt();
    javacFailed = !javac.succeeded();
  }

  private List<Source> generated(Predicate<Source> isWanted) {
    return processed.files().stream()
        .filter(file -> file.location() == StandardLocation.SOURCE_OUTPUT)
        .map(RecordedFile::content)
        .filter(isWanted)
        .toList();
  }

  /** Each compiler reads the sources twice, and may say the same both times. */
  private void addNew(List<RecordedMessage> later) {
    Set<String> said = messages.stream().map(RecordedMessage::toString).collect(toSet());
    later.stream().filter(message -> !said.contains(message.toString())).forEach(messages::add);
  }
}
