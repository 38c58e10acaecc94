package dev.ringside.audit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an audit must not take for a pass. */
final class AuditBlindSpotsTest {
  private static final Source X = Source.of("@Deprecated class X {}");

  @Test
  void aStubDoesNotStandInForTheProcessor() {
    TestCompiler compiler = TestCompiler.javac().withProcessors(Stub.observing(), () -> p("A"));
    AuditReport report = Audit.of(compiler, X).run();
    assertThat(report.passed()).isEmpty();
    assertThatThrownBy(() -> assertThat(report).hasNoFindings())
        .hasMessageContaining("no processor was called");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aByteOrderMarkThatComesOrGoesIsAFinding(boolean atFirst) {
    AtomicInteger runs = new AtomicInteger();
    TestCompiler compiler =
        TestCompiler.javac()
            .withProcessors(
                () -> {
                  String mark = (runs.incrementAndGet() == 1) == atFirst ? "\uFEFF" : "";
                  return p().first(t -> t.resource("a.txt", mark + "text"));
                });
    assertThat(Audit.of(compiler, X).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("a.txt differs", "starts with a byte-order mark");
  }
}
