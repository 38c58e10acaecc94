package dev.ringside.internal.request;

import dev.ringside.source.Source;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;

/**
 * What to compile and how. It is immutable, and crosses to another JVM whole: a new setting is one
 * more constant here.
 */
public record Request(Map<String, Object> values) implements Serializable {
  public static final Setting<List<Source>> FILES = Setting.list("files");
  public static final Setting<List<String>> OPTIONS = Setting.list("options");

  public static final Setting<List<ProcessorSpec>> PROCESSORS = Setting.list("processors");

  /** The processors that are discovered here run after those of {@link #PROCESSORS}. */
  public static final Setting<List<Path>> PROCESSOR_PATH = Setting.list("processorPath");

  public static final String NO_GROUP = "";

  /** Compilations of one group share the loader of their processor path. */
  public static final Setting<String> LOADER_GROUP = new Setting<>("loaderGroup", NO_GROUP);

  public static final Setting<List<UnaryOperator<List<Processor>>>> ARRANGEMENTS =
      Setting.list("arrangements");

  /** Class path entries in memory, each as its files. They come first. */
  public static final Setting<List<List<Source>>> LIBRARIES = Setting.list("libraries");

  /** Jars and folders that come next, whether or not the class path is inherited. */
  public static final Setting<List<Path>> LIBRARY_PATH = Setting.list("libraryPath");

  public static final Setting<List<Path>> CLASS_PATH = Setting.list("classPath");
  public static final Setting<Boolean> INHERITS_CLASS_PATH = new Setting<>("inherits", true);

  /** Whether javac compiles the sources that it needs from the class path, as on a command line. */
  public static final Setting<Boolean> FINDS_SOURCES = new Setting<>("findsSources", false);

  public static final Setting<List<Path>> MODULE_PATH = Setting.list("modulePath");

  /** The tool whose folders, paths and options the compilation has. */
  public static final Setting<Tool> TOOL = new Setting<>("tool", Tool.NONE);

  /** The tool whose wrapper processors get. An audit varies that alone. */
  public static final Setting<Tool> WRAPPER_OF = new Setting<>("wrapperOf", Tool.NONE);

  /** What an earlier build has left. It replaces the fixture's resources of the same paths. */
  public static final Setting<List<Source>> OLD_CLASS_OUTPUT = Setting.list("oldClassOutput");

  public static final Setting<List<Source>> OLD_SOURCE_OUTPUT = Setting.list("oldSourceOutput");

  /** Compiled types that processors get as roots, beside the sources. */
  public static final Setting<List<String>> CLASSES_TO_PROCESS = Setting.list("classesToProcess");

  public static final Setting<Boolean> ON_DISK = new Setting<>("onDisk", false);
  public static final Setting<Boolean> WRAPS_ENVIRONMENT = new Setting<>("wrapped", false);
  public static final Setting<Limits> LIMITS = new Setting<>("limits", Limits.DEFAULT);
  public static final Setting<Host> HOST = new Setting<>("host", Host.THIS_JVM);

  /** Where a compilation that needs the disk makes its folder. */
  public static final Setting<Path> SCRATCH_FOLDER =
      new Setting<>("scratchFolder", Path.of(System.getProperty("java.io.tmpdir")));

  public static final Request DEFAULT = new Request(Map.of());

  public Request {
    values = Map.copyOf(values);
  }

  @SuppressWarnings("unchecked") // Only a T is ever put under the setting's name.
  public <T> T get(Setting<T> setting) {
    return (T) values.getOrDefault(setting.name(), setting.byDefault());
  }

  public <T> Request with(Setting<T> setting, T value) {
    Map<String, Object> changed = new HashMap<>(values);
    changed.put(setting.name(), value instanceof List<?> list ? List.copyOf(list) : value);
    return new Request(changed);
  }

  /** With more items at the end of a list. */
  public <E> Request plus(Setting<List<E>> setting, Collection<? extends E> more) {
    List<E> all = new ArrayList<>(get(setting));
    all.addAll(more);
    return with(setting, all);
  }

  public Fixture fixture() {
    return new Fixture(get(FILES));
  }
}
