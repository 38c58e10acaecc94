package dev.ringside.kotlin.internal;

import com.google.devtools.ksp.impl.KotlinSymbolProcessing;
import com.google.devtools.ksp.processing.KSPJvmConfig;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.watching.ProcessorNames;
import dev.ringside.internal.workspace.Workspace;
import dev.ringside.result.Phase;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jetbrains.kotlin.cli.common.arguments.K2JVMCompilerArguments;
import org.jetbrains.kotlin.config.LanguageVersion;

/** Has KSP run the providers, each inside a watcher. */
final class KspRun {
  private final Project project;
  private final KspTimeline timeline;
  private final KspFiles files;
  private final List<KspWatcher> watchers = new ArrayList<>();

  KspRun(Project project, KspProviders providers) throws IOException {
    this.project = project;
    this.timeline = new KspTimeline(project);
    this.files = new KspFiles(project, timeline);
    for (ProcessorName name : ProcessorNames.of(providers.all())) {
      SymbolProcessorProvider provider = providers.all().get(name.position() - 1);
      watchers.add(
          new KspWatcher(
              provider, name, providers.discovered().contains(provider), timeline, files));
    }
  }

  Processed run() throws IOException {
    // As under javac and kapt, Java that does not parse starts no round.
    timeline.messages.addAll(
        JavaSyntax.errorsIn(
            project.pathsOf(project.fixture.javaSources(), project.workspace), project));
    if (!watchers.isEmpty() && timeline.messages.isEmpty()) {
      KSPJvmConfig config = config();
      project.during(Phase.PROCESS, () -> execute(config)).ifPresent(timeline::halt);
    }
    return new Processed(
        watchers.stream().map(KspWatcher::describe).toList(),
        timeline.rounds,
        timeline.calls,
        timeline.messages,
        files.recorded(),
        files.overwritten(),
        timeline.isWrapped() ? files.refusals : null,
        List.of(),
        "",
        timeline.halt(),
        List.of(files.kotlin.folder, files.java.folder),
        List.of(files.classes.folder));
  }

  /** Returns the crash that ended it, which the timeline may know better. */
  private Optional<Halt> execute(KSPJvmConfig config) {
    Throwable thrown = null;
    try {
      KotlinSymbolProcessing.ExitCode exit =
          new KotlinSymbolProcessing(config, watchers, timeline).execute();
      if (exit == KotlinSymbolProcessing.ExitCode.OK
          || timeline.explainsAFailure(config.getAllWarningsAsErrors())) {
        return Optional.empty();
      }
    } catch (IncompatibleClassChangeError otherApi) {
      if (timeline.halt() == null) {
        throw otherApi;
      }
    } catch (Throwable e) { // Kotlin has no checked exceptions.
      thrown = e;
    }
    return Optional.of(new Halt.EngineCrash("KSP itself crashed.", thrown));
  }

  private KSPJvmConfig config() throws IOException {
    K2JVMCompilerArguments kotlinc = Kotlinc.parse(project, List.of());
    String language =
        Objects.requireNonNullElse(
            kotlinc.getLanguageVersion(), LanguageVersion.LATEST_STABLE.getVersionString());
    Workspace workspace = project.workspace;
    KSPJvmConfig.Builder config = new KSPJvmConfig.Builder();
    config.setModuleName(kotlinc.getModuleName());
    config.setLanguageVersion(language);
    config.setApiVersion(Objects.requireNonNullElse(kotlinc.getApiVersion(), language));
    config.setJvmTarget(kotlinc.getJvmTarget());
    config.setJdkHome(new File(System.getProperty("java.home")));
    config.setAllWarningsAsErrors(
        kotlinc.getAllWarningsAsErrors() || project.options.javac().hasAny("-Werror"));
    config.setSourceRoots(
        Project.files(project.pathsOf(project.fixture.kotlinSources(), workspace)));
    config.setJavaSourceRoots(
        Project.files(project.pathsOf(project.fixture.javaSources(), workspace)));
    config.setLibraries(Project.files(project.classPath()));
    config.setProcessorOptions(project.options.forProcessors());
    config.setProjectBaseDir(workspace.inputs().toFile().getParentFile());
    config.setOutputBaseDir(workspace.classOutput().toFile().getParentFile());
    config.setCachesDir(project.outputFolder("ksp-caches").toFile());
    config.setKotlinOutputDir(files.kotlin.folder.toFile());
    config.setJavaOutputDir(files.java.folder.toFile());
    config.setClassOutputDir(files.classes.folder.toFile());
    config.setResourceOutputDir(files.resources.folder.toFile());
    return config.build();
  }
}
