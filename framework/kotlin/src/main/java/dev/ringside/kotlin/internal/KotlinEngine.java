package dev.ringside.kotlin.internal;

import dev.ringside.internal.engine.Engine;
import dev.ringside.internal.engine.Interrupts;
import dev.ringside.internal.engine.javac.JavacEngine;
import dev.ringside.internal.engine.worker.WorkerMain;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.request.Tool;
import dev.ringside.internal.switches.Switch;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** What kapt and KSP share: their worker, their options, and compiling what was generated. */
abstract class KotlinEngine implements Engine {
  private static final long serialVersionUID = 1L;

  /** Whether this JVM is a worker, which runs one compilation at a time. */
  static boolean hasItsOwnJvm() {
    return WorkerMain.isRunning();
  }

  /** All that comes before compiling. */
  abstract Processed process(Project project) throws IOException;

  @Override
  public final boolean compilesKotlin() {
    return true;
  }

  @Override
  public final boolean canTraceClasses() {
    return false;
  }

  @Override
  public final boolean supportsRelease(int release) {
    return release >= 8 && new JavacEngine().supportsRelease(release);
  }

  @Override
  public void checkOptions(List<String> options) {
    KotlinOptions unused = KotlinOptions.of(options);
  }

  @Override
  public final List<String> ownWorkerFlags() {
    if (Switch.KOTLIN_IN_THIS_JVM.isOn()) {
      return List.of();
    }
    return List.of(
        // Kotlin's compiler uses Unsafe, of which JDK 24 and later warn.
        "-Dsun.misc.unsafe.memory.access=allow",
        // It is so large that the optimising JIT compiler costs more than it gains in a test run.
        "-XX:TieredStopAtLevel=1",
        "-XX:ReservedCodeCacheSize=240m",
        "-XX:MetaspaceSize=256m",
        "-XX:-UseG1GC",
        "-XX:-UseParallelGC",
        "-XX:-UseZGC",
        "-XX:-UseShenandoahGC",
        "-XX:+UseSerialGC");
  }

  @Override
  public final void warmUp(Path scratchFolder) {
    JavacEngine.startLoading();
    Request tiny =
        Request.DEFAULT
            .with(Request.SCRATCH_FOLDER, scratchFolder)
            .with(Request.FILES, List.of(Source.at("Tiny.kt", "class Tiny")));
    try (Project project = Project.of(tiny)) {
      Kotlinc.Result unused = new Compiling(project, Processed.nothing()).kotlinc();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public final Recording run(Request request) {
    Interrupts.requireNone(null);
    requireAFirstBuild(request);
    try (Project project = Project.of(request)) {
      Recording recording = new Compiling(project, process(project)).finish(this);
      Interrupts.requireNone(null);
      return recording;
    } catch (IOException e) {
      Interrupts.requireNone(e);
      throw new UncheckedIOException("Cannot write or read the files of the compilation", e);
    } catch (IncompatibleClassChangeError otherApi) {
      throw new IllegalStateException(
          "Ringside cannot drive this version of "
              + name()
              + ": "
              + otherApi
              + ". It is tested with "
              + Artifact.COMPILER.asTested()
              + " and "
              + Artifact.KSP.asTested()
              + ".",
          otherApi);
    }
  }

  /** Whether processors can succeed on code that does not parse. */
  abstract boolean overlooksSyntaxErrors();

  abstract boolean hasClaims();

  private void requireAFirstBuild(Request request) {
    refuseIf(request.get(Request.TOOL) != Tool.NONE, "build as a build tool does");
    refuseIf(
        !request.get(Request.OLD_CLASS_OUTPUT).isEmpty()
            || !request.get(Request.OLD_SOURCE_OUTPUT).isEmpty(),
        "start from the output of an earlier build");
    refuseIf(request.get(Request.FINDS_SOURCES), "find sources on the class path");
    refuseIf(!request.get(Request.CLASSES_TO_PROCESS).isEmpty(), "process compiled classes");
    refuseIf(
        !request.get(Request.MODULE_PATH).isEmpty()
            || request.fixture().javaSources().stream()
                .anyMatch(file -> ("/" + file.path()).endsWith("/module-info.java")),
        "compile modules");
  }

  final void refuseIf(boolean asked, String what) {
    if (asked) {
      throw new IllegalArgumentException(
          "With " + name() + ", Ringside cannot " + what + ". Use TestCompiler.javac() for that.");
    }
  }
}
