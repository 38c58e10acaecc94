package dev.ringside.examples.claims;

import dev.ringside.TestCompiler;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.nio.file.Path;

/** Prints the transcript of two competing processors, and writes its report to the given file. */
public final class ClaimsDemo {
  /** An entity. */
  public static final String USER =
      """
      package demo;

      @dev.ringside.examples.claims.Entity
      class User {}
      """;

  private ClaimsDemo() {}

  /** Runs the example. */
  public static void main(String[] arguments) {
    Compilation compilation =
        TestCompiler.javac()
            .withProcessors(LogProcessor::new, GreedyProcessor::new, LogProcessor::new)
            .compile(Source.of(USER));
    System.out.println(compilation.transcript());
    for (String file : arguments) {
      HtmlReport.of(compilation).withTitle("Who gets @Entity?").writeTo(Path.of(file));
      System.out.println("\nReport: " + Path.of(file).toUri());
    }
  }
}
