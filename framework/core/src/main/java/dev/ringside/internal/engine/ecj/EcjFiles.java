package dev.ringside.internal.engine.ecj;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.ANNOTATION_PROCESSOR_PATH;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.CLASS_PATH;
import static javax.tools.StandardLocation.MODULE_PATH;
import static javax.tools.StandardLocation.PLATFORM_CLASS_PATH;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_PATH;
import static javax.tools.StandardLocation.SYSTEM_MODULES;

import dev.ringside.internal.engine.tools.ToolEngine;
import dev.ringside.internal.workspace.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.StandardJavaFileManager;

/**
 * ECJ's own file manager, for one compilation. Making one walks the whole JDK and takes longer than
 * a small compilation, so one that holds nothing of its last compilation is used again.
 */
final class EcjFiles implements Closeable {
  private static final Queue<StandardJavaFileManager> IDLE = new ArrayBlockingQueue<>(2);

  private final ToolEngine.Job job;
  private final StandardJavaFileManager standard;
  private volatile boolean reusable;

  EcjFiles(JavaCompiler compiler, ToolEngine.Job job) {
    this.job = job;
    // Modules and ECJ's own options change the manager in ways that cannot be undone.
    reusable =
        job.modulePath().isEmpty()
            && job.fixture().files().stream().noneMatch(f -> f.path().endsWith("module-info.java"))
            && job.options().asArguments().stream().allMatch(option -> option.startsWith("-A"));
    StandardJavaFileManager idle = reusable ? IDLE.poll() : null;
    standard = idle != null ? idle : compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
  }

  /** ECJ reads its paths only from a standard file manager, so the watching one passes as one. */
  StandardJavaFileManager open() throws IOException {
    setLocations(job.workspace());
    JavaFileManager watching = job.recorder().watch(standard);
    return (StandardJavaFileManager)
        Proxy.newProxyInstance(
            EcjFiles.class.getClassLoader(),
            new Class<?>[] {StandardJavaFileManager.class},
            (proxy, method, arguments) -> {
              if (arguments != null
                  && arguments.length > 1
                  && (arguments[0] == CLASS_PATH || arguments[0] == ANNOTATION_PROCESSOR_PATH)) {
                reusable = false; // A look into a path leaves its jars open.
              }
              try {
                return method.invoke(
                    method.getDeclaringClass().isInstance(watching) ? watching : standard,
                    arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  @Override
  public void close() throws IOException {
    // After an interrupt, one of ECJ's threads may still be at work.
    if (!reusable || Thread.currentThread().isInterrupted() || !IDLE.offer(standard)) {
      standard.close();
    }
  }

  private void setLocations(Workspace workspace) throws IOException {
    standard.setLocationFromPaths(CLASS_PATH, job.classPath().locations());
    standard.setLocationFromPaths(ANNOTATION_PROCESSOR_PATH, job.classPath().processorPath());
    standard.setLocationFromPaths(CLASS_OUTPUT, List.of(workspace.classOutput()));
    standard.setLocationFromPaths(SOURCE_OUTPUT, List.of(workspace.sourceOutput()));
    if (job.fixture().moduleFolders().isEmpty()) {
      standard.setLocationFromPaths(SOURCE_PATH, List.of(workspace.inputs()));
    }
    if (!job.modulePath().isEmpty()) {
      standard.setLocationFromPaths(MODULE_PATH, job.modulePath());
    }
    if (job.options().release().orElse(Integer.MAX_VALUE) < Runtime.version().feature()) {
      // ECJ would put the running JDK ahead of the release's API. Any jar keeps it from doing so.
      Path empty = workspace.addFolder("platform", List.of()).resolve("empty.jar");
      new JarOutputStream(Files.newOutputStream(empty), new Manifest()).close();
      standard.setLocationFromPaths(PLATFORM_CLASS_PATH, List.of(empty));
      standard.setLocationFromPaths(
          SYSTEM_MODULES, List.of(Path.of(System.getProperty("java.home"))));
    }
  }
}
