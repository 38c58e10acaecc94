package dev.ringside.worker;

import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.CrashException;
import dev.ringside.LimitExceededException;
import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Scripted;
import dev.ringside.testing.Workers;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.AssertionFailedError;

/** Crashes and limits end a compilation in a worker as they do in this JVM. */
@ParameterizedClass
@EnumSource
@Tag("slow")
final class EndingTest {
  private static final Source X = Source.of("class X {}");

  private final Compilers compiler;

  EndingTest(Compilers compiler) {
    this.compiler = compiler;
  }

  /** Many processors have an exception that carries the element at fault. */
  @SuppressWarnings("serial")
  static final class Abort extends RuntimeException {
    final Element element;

    Abort(Element element) {
      super("cannot handle " + element, new IOException("deep down"));
      this.element = element;
    }
  }

  @Test
  void aCrashKeepsItsClassItsCauseAndItsPartialResult() {
    Scripted.Script script =
        turn -> {
          turn.source("G", "class G {}");
          throw new Abort(turn.root());
        };
    Workers.assertSameRecording(
        compiler, plain -> plain.withProcessors(() -> p().first(script)), X);
    CrashException crash = catchThrowableOfType(CrashException.class, () -> compile(script));
    assertThat(crash).hasMessageContaining("P threw from process in round 1");
    assertThat(crash.getCause())
        .isInstanceOf(Abort.class)
        .hasMessage("cannot handle X")
        .hasRootCauseMessage("deep down")
        .hasStackTraceContaining("EndingTest.java");
    assertThat(crash.partialResult().generatedSource("G")).isPresent();
  }

  @Test
  void anAssertionInAProcessorIsThrownAsItIs() {
    assertThatThrownBy(() -> compile(turn -> assertThat(turn.root()).hasToString("Y")))
        .isInstanceOf(AssertionFailedError.class)
        .hasMessageContaining("\"Y\"");
  }

  @Test
  void aStackOverflowIsACrash() {
    assertThatThrownBy(() -> compile(turn -> recurse(0)))
        .isInstanceOf(CrashException.class)
        .hasCauseInstanceOf(StackOverflowError.class);
  }

  @Test
  void limitsHold() {
    ProcessorSupplier endless =
        () -> p().always(turn -> turn.source("G" + turn.call(), "class G" + turn.call() + " {}"));
    List<UnaryOperator<TestCompiler>> limits =
        List.of(plain -> plain.withRoundLimit(3), plain -> plain.withOutputLimit(30));
    for (UnaryOperator<TestCompiler> limit : limits) {
      Workers.assertSameRecording(compiler, plain -> limit.apply(plain).withProcessors(endless), X);
      assertThatThrownBy(() -> limit.apply(compiler.inAWorker()).withProcessors(endless).compile(X))
          .isInstanceOf(LimitExceededException.class);
    }
  }

  @Test
  void aBadOptionIsRefusedInTheSameWords() {
    String here =
        catchThrowableOfType(
                IllegalArgumentException.class,
                () -> compiler.get().withOptions("-nonsense").compile(X))
            .getMessage();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> compiler.inAWorker().withOptions("-nonsense").compile(X))
        .withMessage(here);
  }

  @Test
  @SuppressWarnings("SystemExitOutsideMain")
  void anExitIsACrashAndTheNextCompilationWorks() {
    assertThatThrownBy(() -> compile(turn -> System.exit(0)))
        .isInstanceOf(CrashException.class)
        .hasMessageContaining("ended with status 0, as when a processor calls System.exit");
    assertThat(compile(turn -> {}).succeeded()).isTrue();
  }

  @Test
  void theResultsClassesCanBeRun() throws ReflectiveOperationException {
    Compilation result = compile(turn -> turn.source("G", "public class G {}"));
    assertThat(result.classLoader().loadClass("G").getConstructor().newInstance()).isNotNull();
  }

  private static int recurse(int depth) {
    return depth < 0 ? 0 : recurse(depth + 1) + 1;
  }

  @CanIgnoreReturnValue
  private Compilation compile(Scripted.Script script) {
    return compiler.inAWorker().withProcessors(() -> p().first(script)).compile(X);
  }
}
