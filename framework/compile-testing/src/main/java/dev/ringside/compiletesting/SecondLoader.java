package dev.ringside.compiletesting;

import dev.ringside.TestCompiler;
import dev.ringside.internal.classpath.InheritedPaths;
import dev.ringside.internal.classpath.JdkLoader;
import dev.ringside.internal.classpath.ResultLoader;
import java.net.URLClassLoader;
import java.util.Objects;

/** Loads the test's classes a second time, so that an audit touches none of their static state. */
final class SecondLoader extends URLClassLoader {
  private static final Class<?> OF_THE_CORE = TestCompiler.class;

  SecondLoader(ClassLoader testLoader) {
    super(ResultLoader.urls(InheritedPaths.of(testLoader)), JdkLoader.INSTANCE);
  }

  /**
   * The core's classes stay the same, since the answers of workers are read through this loader.
   */
  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(OF_THE_CORE.getPackageName() + ".")) {
      Class<?> first = Class.forName(name, false, OF_THE_CORE.getClassLoader());
      if (Objects.equals(
          first.getProtectionDomain().getCodeSource(),
          OF_THE_CORE.getProtectionDomain().getCodeSource())) {
        return first;
      }
    }
    return super.findClass(name);
  }
}
