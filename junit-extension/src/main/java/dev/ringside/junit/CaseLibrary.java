package dev.ringside.junit;

import dev.ringside.ProcessorArrangement;
import dev.ringside.TestCompiler;
import dev.ringside.internal.expect.CompilationExpectation;
import dev.ringside.internal.expect.FixtureChecks;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Compiles a case's {@code library/}, as another project would have: without processors. */
final class CaseLibrary {
  /** Options for processing, and for how strict the test is with its own input. */
  private static final Pattern NOT_FOR_A_LIBRARY =
      Pattern.compile("(?s)(-A.*|-proc:.*|-Xplugin:.*|-Werror|-failOnWarning)");

  private CaseLibrary() {}

  static boolean takes(String option) {
    return !NOT_FOR_A_LIBRARY.matcher(option).matches();
  }

  static Compilation compile(TestCompiler compiler, List<Source> sources) {
    for (Source file : sources) {
      if (file.path().endsWith(".jar")) {
        throw new IllegalArgumentException(
            "The case's library/ holds "
                + file.path()
                + ", but is for sources. Give a jar to withLibrary in a @CompilerHook.");
      }
    }
    ProcessorArrangement none = all -> List.of();
    List<Source> files = new ArrayList<>(sources);
    if (files.stream().noneMatch(Source::isCode)) {
      files.add(Source.at("Empty.java", "")); // A compiler needs a source, and this gives no class.
    }
    Compilation library = compiler.withArrangement(none).compile(files);
    CompilationExpectation expect = new CompilationExpectation(library);
    Failures.translating(
        "In the case's library/, which is compiled without processors: ",
        () -> {
          expect.succeeded();
          if (expect.hasMarkers()) {
            expect.matchesMarkers();
          }
          new FixtureChecks(library).runIfAny();
        });
    return library;
  }
}
