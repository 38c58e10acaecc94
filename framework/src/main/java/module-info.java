import org.jspecify.annotations.NullMarked;

/** Tests annotation processors: compiles sources in memory and records every round. */
@NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.ringside {
  requires transitive java.compiler;
  requires transitive org.jspecify;
  requires com.google.common;
  requires com.google.common.jimfs;
  requires io.github.javadiffutils;
  requires java.management;
  requires jdk.compiler;

  exports dev.ringside;
  exports dev.ringside.result;
  exports dev.ringside.source;
  exports dev.ringside.stub;

  uses javax.annotation.processing.Processor;
  uses javax.tools.JavaCompiler;
}
