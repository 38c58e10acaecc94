package dev.ringside.internal.classpath;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The loader in which javac looks for plugins. It searches its parent's jars once, and is not
 * closeable, since javac closes what it is given.
 */
public final class PluginLoader extends ClassLoader {
  public static final ClassLoader OF_THE_JVM = new PluginLoader(getSystemClassLoader());

  public static final String PLUGINS = "META-INF/services/com.sun.source.util.Plugin";

  private volatile @Nullable List<URL> plugins;

  public PluginLoader(ClassLoader parent) {
    super(parent);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    if (!name.equals(PLUGINS)) {
      return super.getResources(name);
    }
    List<URL> found = plugins;
    if (found == null) {
      found = Collections.list(super.getResources(name));
      plugins = found;
    }
    return Collections.enumeration(found);
  }
}
