package dev.ringside.compiletesting;

import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import org.junit.rules.TestRule;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/**
 * A JUnit 4 rule that runs each test in the last round of a compilation, where elements and types
 * are alive.
 */
public final class CompilationRule implements TestRule {
  private @Nullable ProcessingEnvironment environment;

  /** Makes the rule. */
  public CompilationRule() {}

  @Override
  public Statement apply(Statement base, Description description) {
    return new Statement() {
      @Override
      public void evaluate() throws Throwable {
        InTheLastRound processor = new InTheLastRound(base);
        Inputs inputs =
            new Inputs(List.of(JavaFileObjects.forSourceString("Dummy", "final class Dummy {}")));
        Compilation compilation =
            new Translation(Compiler.javac().withProcessors(processor), inputs).run();
        if (processor.thrown != null) {
          throw processor.thrown;
        }
        if (compilation.status() == Compilation.Status.FAILURE) {
          throw new IllegalStateException(
              "The compilation around the test failed.\n\n" + compilation.ringside().transcript());
        }
      }
    };
  }

  /**
   * The element utilities of the running compilation.
   *
   * @throws IllegalStateException if the rule has not started a test
   */
  public Elements getElements() {
    return environment().getElementUtils();
  }

  /**
   * The type utilities of the running compilation.
   *
   * @throws IllegalStateException if the rule has not started a test
   */
  public Types getTypes() {
    return environment().getTypeUtils();
  }

  private ProcessingEnvironment environment() {
    if (environment == null) {
      throw new IllegalStateException(
          "No test is running in this CompilationRule. Put it into a public field with @Rule.");
    }
    return environment;
  }

  @SupportedAnnotationTypes("*")
  private final class InTheLastRound extends AbstractProcessor {
    private final Statement test;
    private @Nullable Throwable thrown;

    InTheLastRound(Statement test) {
      this.test = test;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.processingOver()) {
        environment = processingEnv;
        try {
          test.evaluate();
        } catch (Throwable e) {
          thrown = e;
        }
      }
      return false;
    }
  }
}
