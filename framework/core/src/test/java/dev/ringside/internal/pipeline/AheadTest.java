package dev.ringside.internal.pipeline;

import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

final class AheadTest {
  @Test
  @Timeout(120)
  void aCompilationThatIgnoresItsInterruptIsNamed() throws InterruptedException {
    Semaphore hasStarted = new Semaphore(0);
    Semaphore mayEnd = new Semaphore(0);
    TestCompiler stuck =
        TestCompiler.javac()
            .withProcessors(
                p("*")
                    .first(turn -> {
                      hasStarted.release();
                      mayEnd.acquireUninterruptibly();
                    }));
    Ahead ahead = new Ahead(1);
    ahead.start("stuck", stuck.pipelineFor(List.of(Source.of("class X {}"))));
    hasStarted.acquire();
    try {
      assertThatIllegalStateException()
          .isThrownBy(ahead::close)
          .withMessage(
              "The compilation of stuck, which was started ahead, still runs 1 second after it was"
                  + " interrupted. Its processor may be in an endless loop.");
    } finally {
      mayEnd.release();
    }
  }
}
