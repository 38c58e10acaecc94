package dev.ringside.internal.classpath;

import static java.util.stream.Collectors.toSet;

import java.util.Set;

/**
 * The JDK's classes and no others. The platform loader will not do: it hands out the classes of
 * every module that the JVM was started with, and so those of tests on the module path.
 */
public final class JdkLoader extends ClassLoader {
  public static final ClassLoader INSTANCE = new JdkLoader();

  private final Set<String> hiddenPackages =
      ModuleLayer.boot().modules().stream()
          .filter(module -> !JdkModule.all().containsKey(module.getName()))
          .flatMap(module -> module.getPackages().stream())
          .collect(toSet());

  private JdkLoader() {
    super(getPlatformClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (hiddenPackages.contains(name.substring(0, Math.max(name.lastIndexOf('.'), 0)))) {
      throw new ClassNotFoundException(name);
    }
    return getParent().loadClass(name);
  }
}
