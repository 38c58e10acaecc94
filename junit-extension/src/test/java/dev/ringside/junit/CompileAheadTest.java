package dev.ringside.junit;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.result.Compilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Isolated("the samples share static fields")
final class CompileAheadTest {
  private static final String MARK = "@dev.ringside.junit.Tagger.Mark ";
  private static final List<String> EVENTS = new CopyOnWriteArrayList<>();
  private static CountDownLatch secondHasStarted = new CountDownLatch(1);
  private static Path resources = Path.of("");

  @BeforeEach
  void reset(@TempDir Path folder) {
    EVENTS.clear();
    secondHasStarted = new CountDownLatch(1);
    resources = folder;
  }

  @Test
  void eachCaseGetsTheVerdictThatItGetsInItsTurn() throws IOException {
    for (int i = 0; i < 12; i++) {
      addCase("good" + i, "Good" + i, "none");
    }
    addCase("good4-differs", "Differs", "other");
    addCase("good5-crashes", "Crash", "none");
    addCase("good6-warns", "Warn", "none");
    addCase("good7-option", "Option", "none");
    write("good7-option/options.txt", "--no-such-option");
    addCase("good7-with-a-broken-library", "User", "none");
    write("good7-with-a-broken-library/library/L.java", "class L { Missing part; }");
    write("good8-misshapen/inptu/X.java", "class X {}");

    Results inTurn = run("inTurn");
    Results ahead = run("ahead");

    assertThat(ahead.passed).hasSize(12).isEqualTo(inTurn.passed);
    assertThat(messagesOf(ahead)).hasSize(6).isEqualTo(messagesOf(inTurn));
    assertThat(Runs.printed(ahead.failures.get(0))).contains("If this passes without compileAhead");
  }

  @Test
  void aLaterCaseIsCompiledMeanwhileAndTheMethodsKeepTheirOrder() throws IOException {
    addCase("0", "Alone", "none");
    addCase("a", "First", "none");
    addCase("b", "Second", "none");

    assertThat(run("waitsForTheSecond").failures).isEmpty();
    String thread = Thread.currentThread().getName();
    assertThat(EVENTS)
        .containsExactly(
            "Alone.java on " + thread, "First.java on " + thread, "Second.java on " + thread);
  }

  @Test
  void anInputThatHasChangedMeanwhileIsCompiledAgain() throws IOException {
    addCase("0", "Alone", "none");
    addCase("a", "First", "none");
    addCase("b", "Second", "none");

    assertThat(run("spoilsTheSecond").failures)
        .singleElement()
        .asString()
        .contains("Case b", "only classes");
  }

  @Test
  void aCompilationThatNobodyAsksForEndsWithTheTest() throws IOException {
    addCase("0", "Alone", "none");
    addCase("a", "First", "none");
    addCase("b", "Second", "none");

    Results results = run("skipsTheSecond");

    assertThat(results.failures).isEmpty();
    assertThat(results.skipped).containsExactly("b");
    assertThat(EVENTS).containsExactly("interrupted");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          runsOnce        | has compileAhead, but runs only once
          isAudited       | compiles only in its turn. Remove compileAhead.
          isAModelTest    | compiles only in its turn. Remove compileAhead.
          hasATimeout     | has compileAhead and a @Timeout
          needsAnInstance | has no instance to call tagger() on. Make that method static.
          """)
  void whatCannotBeCompiledAheadIsRefused(String method, String reason) throws IOException {
    addCase("a", "First", "none");

    Results results = run(method);

    assertThat(results.passed).isEmpty();
    assertThat(results.failures).singleElement().asString().contains(reason);
  }

  @Test
  void aDefaultTimeoutIsRefusedToo() throws IOException {
    addCase("a", "First", "none");
    String key = "junit.jupiter.execution.timeout.testable.method.default";
    Map<String, String> settings = Map.of("ringside.resources", resources.toString(), key, "1 m");

    assertThat(Runs.of(Sample.class, "ahead", resources, settings).failures)
        .singleElement()
        .asString()
        .contains("has compileAhead, but " + key + " sets a timeout");
  }

  @Test
  void aSingleRunStartsNoOther() throws IOException {
    addCase("a", "Alone", "none");
    addCase("b", "Second", "none");

    assertThat(run("skipsTheSecond").passed).containsExactly("a");
    assertThat(secondHasStarted.getCount()).isEqualTo(1);
  }

  private static List<String> messagesOf(Results results) {
    return results.failures.stream()
        .map(failure -> failure.toString().replaceAll("Sample\\.\\w+|(?m)^\\s*(at |Report).*", ""))
        .map(String::strip)
        .toList();
  }

  private static Results run(String method) {
    return Runs.of(
        Sample.class,
        method,
        resources,
        Map.of(
            "ringside.resources",
            resources.toString(),
            "junit.jupiter.execution.parallel.enabled",
            "false"));
  }

  private static void addCase(String name, String type, String text) throws IOException {
    write(name + "/input/" + type + ".java", MARK + "class " + type + " {}");
    write(
        name + "/expected/" + type + "Tag.java",
        "class " + type + "Tag { String text = \"" + text + "\"; }");
  }

  private static void write(String path, String text) throws IOException {
    Path file = resources.resolve("ahead").resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  @SupportedAnnotationTypes("dev.ringside.junit.Tagger.Mark")
  static class Signalling extends Tagger {
    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.getRootElements().toString().equals("[Second]")) {
        secondHasStarted.countDown();
        inTheSecond();
      }
      return super.process(annotations, round);
    }

    void inTheSecond() {}
  }

  @SupportedAnnotationTypes("dev.ringside.junit.Tagger.Mark")
  static final class Sleeping extends Signalling {
    @Override
    void inTheSecond() {
      try {
        MINUTES.sleep(1);
      } catch (InterruptedException e) {
        EVENTS.add("interrupted");
        Thread.currentThread().interrupt();
      }
    }
  }

  static final class NotB implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
      return context.getDisplayName().equals("b")
          ? ConditionEvaluationResult.disabled("not b")
          : ConditionEvaluationResult.enabled("any other");
    }
  }

  @Processors(Tagger.class)
  static final class Sample {
    @ProcessorTest(cases = "ahead")
    void inTurn() {}

    @ProcessorTest(cases = "ahead", compileAhead = true)
    void ahead() {}

    @ProcessorTest(cases = "ahead", processors = Signalling.class, compileAhead = true)
    void waitsForTheSecond(Compilation compilation) throws InterruptedException {
      awaitTheSecond(compilation);
      EVENTS.add(compilation.sources().get(0).path() + " on " + Thread.currentThread().getName());
    }

    @ProcessorTest(cases = "ahead", compileAhead = true)
    void spoilsTheSecond(Compilation compilation) throws IOException {
      if (compilation.sources().get(0).path().equals("First.java")) {
        write("b/input/Second.java", MARK + "interface Second {}");
      }
    }

    @ExtendWith(NotB.class)
    @ProcessorTest(cases = "ahead", processors = Sleeping.class, compileAhead = true)
    void skipsTheSecond(Compilation compilation) throws InterruptedException {
      awaitTheSecond(compilation);
    }

    private static void awaitTheSecond(Compilation compilation) throws InterruptedException {
      if (!compilation.sources().get(0).path().equals("Alone.java")) {
        assertThat(secondHasStarted.await(1, MINUTES)).isTrue();
      }
    }

    @Timeout(60)
    @ProcessorTest(cases = "ahead", compileAhead = true)
    void hasATimeout() {}

    @ProcessorTest(code = MARK + "class X {}", compileAhead = true)
    void runsOnce() {}

    @Audited
    @ProcessorTest(cases = "ahead", compileAhead = true)
    void isAudited() {}

    @ProcessorTest(cases = "ahead", compileAhead = true)
    void isAModelTest(Elements elements) {}

    @ProcessorTest(cases = "ahead", factory = "tagger", compileAhead = true)
    void needsAnInstance() {}

    Processor tagger() {
      return new Tagger();
    }
  }
}
