package dev.ringside;

import com.google.common.collect.MapMaker;
import dev.ringside.internal.classpath.JdkLoader;
import dev.ringside.internal.classpath.PluginLoader;
import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.request.Recipe;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;

/** The processors of one compilation, and the loader in which javac looks for its plugins. */
record ProcessorSet(List<Processor> processors, ClassLoader pluginLoader) {
  private static final Map<Processor, Boolean> USED = new MapMaker().weakKeys().makeMap();

  static ProcessorSet create(Settings settings, Backend.Resources resources) {
    List<Processor> processors = new ArrayList<>();
    for (Supplier<? extends Processor> supplier : settings.processors) {
      Processor processor = supplier.get();
      if (processor == null) {
        throw new IllegalArgumentException(
            "The supplier of processor " + (processors.size() + 1) + " returned null.");
      }
      processors.add(processor);
    }
    ClassLoader pluginLoader = PluginLoader.OF_THE_JVM;
    if (!settings.processorPath.isEmpty()) {
      URLClassLoader loader =
          resources.register(
              new URLClassLoader(
                  Recipe.PROCESSOR_PATH_LOADER,
                  ResultLoader.urls(settings.processorPath),
                  JdkLoader.INSTANCE));
      processors.addAll(discover(loader, settings));
      pluginLoader = new PluginLoader(loader);
    }
    for (UnaryOperator<List<Processor>> arrangement : settings.arrangements) {
      processors = new ArrayList<>(arrangement.apply(processors));
    }
    processors.forEach(ProcessorSet::requireUnused);
    return new ProcessorSet(processors, pluginLoader);
  }

  private static List<Processor> discover(URLClassLoader loader, Settings settings) {
    List<Processor> found = new ArrayList<>();
    try {
      ServiceLoader.load(Processor.class, loader).forEach(found::add);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new IllegalArgumentException(
          "Cannot load a processor from the processor path "
              + settings.processorPath
              + ": "
              + (e.getCause() == null ? e : e + ", caused by " + e.getCause())
              + ". The path must hold the processors' dependencies too.",
          e);
    }
    if (found.isEmpty() && !offersARequestedPlugin(loader, settings.options)) {
      throw new IllegalArgumentException(
          "No processor was found on the processor path "
              + settings.processorPath
              + ". One of its entries must name a processor in"
              + " META-INF/services/javax.annotation.processing.Processor, or hold a javac plugin"
              + " that an -Xplugin: option asks for.");
    }
    return found;
  }

  /** If the plugin has another name than the one requested, javac says so. */
  private static boolean offersARequestedPlugin(URLClassLoader loader, Options options) {
    return options.asArguments().stream().anyMatch(option -> option.startsWith("-Xplugin:"))
        && loader.findResource(PluginLoader.PLUGINS) != null;
  }

  private static void requireUnused(Processor processor) {
    if (USED.put(processor, true) != null) {
      throw new IllegalArgumentException(
          "This instance of "
              + processor.getClass().getName()
              + " is used twice, but a processor can be initialised only once. Pass a supplier that"
              + " makes a new one each time, as in withProcessors(MyProcessor::new).");
    }
  }
}
