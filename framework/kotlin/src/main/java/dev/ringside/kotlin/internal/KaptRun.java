package dev.ringside.kotlin.internal;

import dev.ringside.internal.engine.tools.Options;
import dev.ringside.internal.engine.tools.ProcessorSet;
import dev.ringside.internal.pipeline.Engines;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.Leftovers;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.watching.Recorder;
import dev.ringside.internal.watching.Wrapping;
import dev.ringside.result.Phase;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.jetbrains.kotlin.kapt.base.AnnotationProcessingKt;
import org.jetbrains.kotlin.kapt.base.KaptContext;
import org.jetbrains.kotlin.kapt.base.KaptFlag;
import org.jetbrains.kotlin.kapt.base.KaptOptions;
import org.jetbrains.kotlin.kapt.base.incremental.DeclaredProcType;
import org.jetbrains.kotlin.kapt.base.incremental.IncrementalProcessor;
import org.jetbrains.kotlin.kapt.base.util.KaptBaseError;
import org.jetbrains.kotlin.kapt.base.util.KaptLogger;
import org.jetbrains.kotlin.kapt.base.util.ModuleManipulationUtilsKt;
import org.jetbrains.kotlin.kapt.base.util.WriterBackedKaptLogger;
import org.jspecify.annotations.Nullable;

/** Makes the stubs, and has kapt run the processors on them while the recorder watches. */
final class KaptRun {

  private static final String NO_CAP = Integer.toString(Integer.MAX_VALUE);

  /** Of javac's options, those that act on processing, and do not silence the recorder's notes. */
  private static final Pattern PASSED_ON =
      Pattern.compile("-Werror|-Xlint(?!.*none).*|--enable-preview");

  private final Project project;
  private final ProcessorSet processors;
  private final Recorder recorder;
  private final WatchedFolder kotlinOutput;
  private final StringWriter printed = new StringWriter();
  private @Nullable Halt halt;

  KaptRun(Project project, ProcessorSet processors) throws IOException {
    this.project = project;
    this.processors = processors;
    this.recorder =
        new Recorder(
            project.workspace,
            project.request.get(Request.LIMITS),
            Wrapping.of(project.request),
            Diagnostic.Kind.NOTE);
    this.kotlinOutput =
        new WatchedFolder(
            project.outputFolder("kaptKotlin"),
            StandardLocation.SOURCE_OUTPUT,
            project.request.get(Request.LIMITS),
            file -> recorder.refusals() == null ? null : List.of(),
            file -> false);
  }

  Processed run() throws IOException {
    List<Processor> watched = recorder.watch(processors.all(), processors.discovered());
    Stubs stubs = project.during(Phase.PARSE, () -> Stubs.of(project));
    halt = stubs.result.halt();
    if (stubs.result.succeeded() && !watched.isEmpty()) {
      Optional<Halt> crash = project.during(Phase.PROCESS, () -> process(stubs, watched));
      halt = halt != null ? halt : recorder.halt().or(() -> crash).orElse(null);
    }
    List<RecordedMessage> messages = new ArrayList<>(stubs.result.messages());
    recorder.messages().forEach(message -> messages.add(project.places.settled(message)));
    List<RecordedFile> files =
        new ArrayList<>(recorder.outputs(project.fixture.resources(), Leftovers.NONE).generated());
    if (!(halt instanceof Halt.Limit)) {
      files.addAll(kotlinOutput.files());
    }
    files.sort(Comparator.comparingInt(file -> file.creator().call()));
    return new Processed(
        recorder.processors(),
        recorder.rounds(),
        recorder.calls(),
        messages,
        files,
        kotlinOutput.overwritten(),
        recorder.refusals(),
        stubs.sources(),
        project.places.withoutFolders(recorder.withoutOwnTraces(printed.toString())),
        halt,
        List.of(project.workspace.sourceOutput(), kotlinOutput.folder),
        List.of(project.workspace.classOutput()));
  }

  /** Returns the crash that ended it, which the recorder may know better. */
  private Optional<Halt> process(Stubs stubs, List<Processor> watched) throws IOException {
    List<Path> sources =
        new ArrayList<>(project.pathsOf(project.fixture.javaSources(), project.workspace));
    sources.addAll(stubs.inTheOrderOf(project));
    PrintWriter writer = new PrintWriter(printed);
    KaptLogger logger = new WriterBackedKaptLogger(false, writer, writer, writer);
    List<IncrementalProcessor> wrapped =
        watched.stream()
            .map(one ->
                new IncrementalProcessor(
                    new FollowedProcessor(one, this::chargeKotlin),
                    DeclaredProcType.NON_INCREMENTAL,
                    logger))
            .toList();
    ModuleManipulationUtilsKt.doOpenInternalPackagesIfRequired();
    try (KaptContext kapt = new KaptContext(options(stubs), true, logger)) {
      KaptJavac.connect(
          kapt,
          recorder,
          Objects.requireNonNullElse(project.request.get(Request.HOST).locale(), Locale.ROOT));
      try {
        AnnotationProcessingKt.doAnnotationProcessing(
            kapt, Project.files(sources), wrapped, List.of());
        return Optional.empty();
      } catch (Throwable thrown) { // kapt calls javac by reflection, and lets checked ones through.
        boolean isExplained =
            thrown instanceof KaptBaseError error
                && error.getKind() == KaptBaseError.Kind.ERROR_RAISED
                && recorder.messages().stream().anyMatch(RecordedMessage::isError);
        return isExplained
            ? Optional.empty()
            : Optional.of(new Halt.EngineCrash("kapt itself crashed.", thrown));
      }
    }
  }

  private void chargeKotlin() {
    List<RecordedCall> calls = recorder.calls();
    if (halt == null && !calls.isEmpty()) {
      kotlinOutput.chargeTo(calls.get(calls.size() - 1).caller());
      halt = kotlinOutput.excess().orElse(null);
    }
  }

  private KaptOptions options(Stubs stubs) {
    KaptOptions.Builder options = new KaptOptions.Builder();
    options.getCompileClasspath().add(project.workspace.classOutput().toFile());
    options.getCompileClasspath().addAll(Project.files(project.classPath()));
    options
        .getProcessingClasspath()
        .addAll(Project.files(project.request.get(Request.PROCESSOR_PATH)));
    options.setSourcesOutputDir(project.workspace.sourceOutput().toFile());
    options.setClassesOutputDir(project.workspace.classOutput().toFile());
    options.setStubsOutputDir(stubs.folder().toFile());
    options.getFlags().add(KaptFlag.MAP_DIAGNOSTIC_LOCATIONS);
    options.getProcessingOptions().putAll(project.options.forProcessors());
    options.getProcessingOptions().put(Engines.KOTLIN_GENERATED, kotlinOutput.folder.toString());
    Map<String, String> javac = options.getJavacOptions();
    javac.putAll(Map.of("-Xmaxerrs", NO_CAP, "-Xmaxwarns", NO_CAP, "-encoding", "UTF-8"));
    Options given = project.options.javac();
    given.words().stream()
        .filter(PASSED_ON.asMatchPredicate())
        .forEach(word -> javac.put(word, ""));
    if (given.sourceRelease() != Runtime.version().feature()) {
      javac.put("--source", Integer.toString(given.sourceRelease()));
    }
    return options.build();
  }
}
