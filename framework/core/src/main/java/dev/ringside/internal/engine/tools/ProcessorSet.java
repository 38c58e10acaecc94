package dev.ringside.internal.engine.tools;

import dev.ringside.internal.classpath.PluginLoader;
import dev.ringside.internal.classpath.ProcessorLoaders;
import dev.ringside.internal.request.ProcessorSpec;
import dev.ringside.internal.request.Request;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;

/**
 * The processors of one compilation, and the loader in which javac looks for its plugins.
 *
 * @param discovered those that were found on the processor path
 */
public record ProcessorSet(
    List<Processor> all, List<Processor> discovered, ClassLoader pluginLoader) {
  public static ProcessorSet create(Request request, ToolEngine.Resources resources) {
    List<Processor> processors = new ArrayList<>();
    for (ProcessorSpec spec : request.get(Request.PROCESSORS)) {
      Processor processor = spec.create();
      if (processor == null) {
        throw new IllegalArgumentException(
            "The supplier of processor " + (processors.size() + 1) + " returned null.");
      }
      processors.add(processor);
    }
    List<Processor> discovered = List.of();
    ClassLoader pluginLoader = PluginLoader.OF_THE_JVM;
    List<Path> path = request.get(Request.PROCESSOR_PATH);
    if (!path.isEmpty()) {
      URLClassLoader loader = loaderOf(request, resources);
      discovered = discover(loader, request);
      processors.addAll(discovered);
      pluginLoader = new PluginLoader(loader);
    }
    for (UnaryOperator<List<Processor>> arrangement : request.get(Request.ARRANGEMENTS)) {
      processors = new ArrayList<>(arrangement.apply(processors));
    }
    return new ProcessorSet(processors, discovered, pluginLoader);
  }

  private static URLClassLoader loaderOf(Request request, ToolEngine.Resources resources) {
    List<Path> path = request.get(Request.PROCESSOR_PATH);
    String group = request.get(Request.LOADER_GROUP);
    return group.equals(Request.NO_GROUP)
        ? resources.register(ProcessorLoaders.fresh(path))
        : ProcessorLoaders.sharedBy(group, path);
  }

  public static IllegalArgumentException cannotLoad(List<Path> processorPath, Error e) {
    return new IllegalArgumentException(
        "Cannot load a processor from the processor path "
            + processorPath
            + ": "
            + (e.getCause() == null ? e : e + ", caused by " + e.getCause())
            + ". The path must hold the processors' dependencies too.",
        e);
  }

  private static List<Processor> discover(URLClassLoader loader, Request request) {
    List<Processor> found = new ArrayList<>();
    try {
      ServiceLoader.load(Processor.class, loader).forEach(found::add);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw cannotLoad(request.get(Request.PROCESSOR_PATH), e);
    }
    if (found.isEmpty() && !offersARequestedPlugin(loader, request.get(Request.OPTIONS))) {
      throw new IllegalArgumentException(
          "No processor was found on the processor path "
              + request.get(Request.PROCESSOR_PATH)
              + ". One of its entries must name a processor in"
              + " META-INF/services/javax.annotation.processing.Processor, or hold a javac plugin"
              + " that an -Xplugin: option asks for.");
    }
    return found;
  }

  /** If the plugin has another name than the one requested, javac says so. */
  private static boolean offersARequestedPlugin(URLClassLoader loader, List<String> options) {
    return options.stream().anyMatch(option -> option.startsWith("-Xplugin:"))
        && loader.findResource(PluginLoader.PLUGINS) != null;
  }
}
