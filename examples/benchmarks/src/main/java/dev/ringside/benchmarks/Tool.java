package dev.ringside.benchmarks;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.ringside.TestCompiler;
import io.github.ascopes.jct.compilers.JctCompiler;
import io.github.ascopes.jct.compilers.JctCompilers;
import io.github.ascopes.jct.workspaces.Workspace;
import io.github.ascopes.jct.workspaces.Workspaces;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;

/** The contenders, each with its default settings. */
public enum Tool {
  RINGSIDE {
    @Override
    boolean compile(Map<String, String> files, Processor processor, OptionalInt release) {
      TestCompiler compiler = TestCompiler.javac().withProcessors(processor);
      return (release.isEmpty() ? compiler : compiler.withRelease(release.getAsInt()))
          .compile(Work.sources(files))
          .succeeded();
    }
  },

  COMPILE_TESTING {
    @Override
    boolean compile(Map<String, String> files, Processor processor, OptionalInt release) {
      Compiler compiler = Compiler.javac().withProcessors(processor);
      List<JavaFileObject> sources = new ArrayList<>();
      files.forEach((type, text) -> sources.add(JavaFileObjects.forSourceString(type, text)));
      return (release.isEmpty()
                  ? compiler
                  : compiler.withOptions("--release", "" + release.getAsInt()))
              .compile(sources)
              .status()
          == com.google.testing.compile.Compilation.Status.SUCCESS;
    }
  },

  JAVA_COMPILER_TESTING {
    @Override
    boolean compile(Map<String, String> files, Processor processor, OptionalInt release) {
      try (Workspace workspace = Workspaces.newWorkspace()) {
        var sources = workspace.createSourcePathPackage();
        files.forEach((type, text) ->
            sources
                .createFile((type.replace('.', '/') + ".java").split("/", -1))
                .withContents(text));
        JctCompiler compiler =
            JctCompilers.newPlatformCompiler().addAnnotationProcessors(processor);
        release.ifPresent(compiler::release);
        return compiler.compile(workspace).isSuccessful();
      }
    }
  },

  /** No contender, but the floor. */
  BARE_JAVAC {
    @Override
    boolean compile(Map<String, String> files, Processor processor, OptionalInt release) {
      return BareJavac.compile(
          files,
          processor,
          release.isEmpty() ? List.of() : List.of("--release", "" + release.getAsInt()));
    }
  };

  /** Compiles texts, given by their types' names, to class files. */
  abstract boolean compile(Map<String, String> files, Processor processor, OptionalInt release);

  final void mustCompile(Map<String, String> files, Processor processor, OptionalInt release) {
    if (!compile(files, processor, release)) {
      throw new IllegalStateException(this + " did not compile " + files.keySet());
    }
  }
}
