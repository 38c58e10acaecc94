package dev.ringside;

import dev.ringside.internal.watching.Onlooker;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Runs a model test in the first round, and keeps what it throws away from the compiler. */
final class ModelProcessor<X extends Throwable> extends Onlooker {
  private final Model.Test<X> test;
  private boolean ran;
  private @Nullable Throwable thrown;

  ModelProcessor(Model.Test<X> test) {
    this.test = test;
  }

  Compilation runWith(TestCompiler compiler, Iterable<Source> sources) throws X {
    Compilation compilation;
    try {
      compilation = compiler.withArrangement(this::ahead).compile(sources);
    } catch (RuntimeException | Error later) {
      if (thrown != null) {
        thrown.addSuppressed(later);
        rethrow(thrown);
      }
      throw later;
    }
    if (thrown != null) {
      rethrow(thrown);
    }
    if (!ran) {
      throw new AssertionError(
          "The model test never ran, because the compiler stopped before the first round.\n\n"
              + compilation.transcript());
    }
    return compilation;
  }

  @Override
  protected void look(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!ran) {
      ran = true;
      try {
        test.run(new Model(processingEnv, round));
      } catch (Throwable t) {
        thrown = t;
      }
    }
  }

  private List<Processor> ahead(List<Processor> others) {
    List<Processor> all = new ArrayList<>(others);
    all.add(0, this);
    return all;
  }

  @SuppressWarnings("unchecked") // The test can throw only an X or something unchecked.
  private void rethrow(Throwable fromTheTest) throws X {
    throw (X) fromTheTest;
  }
}
