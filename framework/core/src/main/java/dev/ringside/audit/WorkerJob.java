package dev.ringside.audit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.request.Recipe;
import dev.ringside.source.Source;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.Processor;

/** A compilation for another JVM to run. */
record WorkerJob(Recipe recipe, List<String> processors, Map<String, byte[]> sources)
    implements Serializable {

  Snapshot run() {
    TestCompiler compiler =
        (recipe.compiler().equals("ecj") ? TestCompiler.ecj() : TestCompiler.javac())
            .withOptions(recipe.options().toArray(String[]::new))
            .withProcessorPath(paths(recipe.processorPath()))
            .withModulePath(paths(recipe.modulePath()))
            .withRoundLimit(recipe.roundLimit())
            .withOutputLimit(recipe.outputLimit())
            .withArrangement(
                found -> processors.stream().map(name -> remake(name, found)).toList());
    compiler =
        recipe.inheritsClassPath() ? compiler : compiler.withClassPath(paths(recipe.classPath()));
    compiler = recipe.onDisk() ? compiler.onDisk() : compiler;
    compiler = recipe.wrapsEnvironment() ? compiler.withWrappedEnvironment() : compiler;
    for (Map<String, byte[]> library : recipe.libraries()) {
      compiler = compiler.withLibrary(Lab.library(files(library)));
    }
    return Snapshot.take(compiler, files(sources), result -> {});
  }

  private static Processor remake(String className, List<Processor> discovered) {
    for (Processor processor : discovered) {
      if (processor.getClass().getName().equals(className)) {
        return processor;
      }
    }
    try {
      Constructor<? extends Processor> constructor =
          Class.forName(className).asSubclass(Processor.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("cannot make " + className, e);
    }
  }

  private static List<Source> files(Map<String, byte[]> byPath) {
    return byPath.entrySet().stream()
        .map(file -> Source.at(file.getKey(), file.getValue()))
        .toList();
  }

  private static Path[] paths(List<String> names) {
    return names.stream().map(Path::of).toArray(Path[]::new);
  }
}
