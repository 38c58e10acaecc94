package dev.ringside.kotlin.internal;

import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import dev.ringside.internal.classpath.JdkLoader;
import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.engine.tools.ProcessorSet;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.ProviderCarrier;
import dev.ringside.internal.request.Request;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;

/** The providers of one compilation: those that were given, then those of the processor path. */
record KspProviders(List<SymbolProcessorProvider> all, List<SymbolProcessorProvider> discovered) {
  /** As in a build, providers on a path share only KSP's API and Kotlin's library with KSP. */
  private static final class ApiLoader extends ClassLoader {
    ApiLoader() {
      super(JdkLoader.INSTANCE);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("com.google.devtools.ksp.")
          || name.matches("kotlin[.](?!metadata[.]|reflect[.](full|jvm)[.]).*")) {
        return SymbolProcessorProvider.class.getClassLoader().loadClass(name);
      }
      throw new ClassNotFoundException(name);
    }
  }

  static KspProviders of(Project project) {
    List<SymbolProcessorProvider> discovered = discover(project);
    Request request =
        project
            .request
            .with(Request.PROCESSOR_PATH, List.of())
            .plus(
                Request.PROCESSORS,
                discovered.stream()
                    .map(one -> new ProcessorSpec.Given(new ProviderCarrier(one)))
                    .toList());
    List<SymbolProcessorProvider> all = new ArrayList<>();
    for (Processor processor : ProcessorSet.create(request, project::closing).all()) {
      Object content = ProviderCarrier.contentOf(processor);
      if (!(content instanceof SymbolProcessorProvider provider)) {
        throw new IllegalArgumentException(
            content.getClass().getName()
                + " is no SymbolProcessorProvider, so KSP cannot run it. Java's processors run under Kotlin.kapt().");
      }
      all.add(provider);
    }
    return new KspProviders(all, discovered);
  }

  private static List<SymbolProcessorProvider> discover(Project project) {
    List<Path> path = project.request.get(Request.PROCESSOR_PATH);
    List<SymbolProcessorProvider> found = new ArrayList<>();
    if (path.isEmpty()) {
      return found;
    }
    URLClassLoader loader =
        project.closing(new URLClassLoader(ResultLoader.urls(path), new ApiLoader()));
    try {
      ServiceLoader.load(SymbolProcessorProvider.class, loader).forEach(found::add);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw ProcessorSet.cannotLoad(path, e);
    }
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "No provider was found on the processor path "
              + path
              + ". One of its entries must name one in META-INF/services/"
              + SymbolProcessorProvider.class.getName()
              + ".");
    }
    return found;
  }
}
