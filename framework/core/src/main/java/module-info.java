import org.jspecify.annotations.NullMarked;

/** Tests annotation processors: compiles sources in memory and records every round. */
@NullMarked
@SuppressWarnings({"module", "requires-automatic"})
module dev.ringside {
  requires transitive java.compiler;
  requires transitive org.jspecify;
  requires com.google.common;
  requires com.google.common.jimfs;
  requires io.github.javadiffutils;
  requires java.management;
  requires java.xml;
  requires jdk.compiler;
  requires static transitive com.google.errorprone.annotations;
  requires static com.palantir.javapoet;
  requires static org.assertj.core;
  requires static org.objectweb.asm; // The jar holds its own copy, under another name.
  requires static truth;

  exports dev.ringside;
  exports dev.ringside.assertj;
  exports dev.ringside.audit;
  exports dev.ringside.build;
  exports dev.ringside.internal.accepted to
      dev.ringside.junit;
  exports dev.ringside.internal.expect to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.failure to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.resources to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.scope to
      dev.ringside.junit;
  exports dev.ringside.internal.sourcetree to
      dev.ringside.junit;
  exports dev.ringside.internal.switches to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.syntax to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.text to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.bytecode to
      dev.ringside.junit;
  exports dev.ringside.internal.jdks to
      dev.ringside.junit;
  exports dev.ringside.internal.pipeline to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.classpath to
      dev.ringside.compiletesting;
  exports dev.ringside.internal.engine to
      dev.ringside.compiletesting;
  exports dev.ringside.internal.engine.javac to
      dev.ringside.compiletesting;
  exports dev.ringside.internal.engine.worker to
      dev.ringside.compiletesting;
  exports dev.ringside.internal.markers to
      dev.ringside.compiletesting;
  exports dev.ringside.internal.recording to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.internal.request to
      dev.ringside.compiletesting,
      dev.ringside.junit;
  exports dev.ringside.javapoet;
  exports dev.ringside.report;
  exports dev.ringside.result;
  exports dev.ringside.source;
  exports dev.ringside.stub;
  exports dev.ringside.truth;

  uses dev.ringside.internal.engine.Engine;
  uses javax.annotation.processing.Processor;
  uses javax.tools.JavaCompiler;
}
