package dev.ringside.build;

/** A tool that runs javac for a processor's users. */
public enum BuildTool {
  /**
   * Gradle. It wraps the environment of processors that are declared as incremental, and recompiles
   * what depends on a change. Processors do not see the project's resources.
   */
  GRADLE,
  /**
   * maven-compiler-plugin 3.x without {@code clean}. It recompiles everything after any change to
   * the Java sources. The project's resources are in the class output.
   */
  MAVEN,
  /**
   * IntelliJ IDEA's own build. It wraps every processor's environment in a proxy, and recompiles
   * changed sources and their dependents against the old output. The project's resources are in the
   * class output.
   */
  IDE
}
