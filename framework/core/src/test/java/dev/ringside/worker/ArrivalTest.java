package dev.ringside.worker;

import static dev.ringside.testing.Scripted.p;
import static javax.tools.Diagnostic.Kind.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.Check;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Scripted;
import dev.ringside.testing.Workers;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A processor reaches a worker as what it is, or is refused. */
final class ArrivalTest {
  private static final Source X = Source.of("class X {}");
  private static final ThreadLocal<Boolean> PER_THREAD = ThreadLocal.withInitial(() -> false);
  private static boolean setByTheTest;

  private final TestCompiler worker = Compilers.JAVAC.inAWorker();
  private final boolean ofTheInstance = Boolean.parseBoolean("true");

  @SupportedAnnotationTypes("*")
  static final class Conf extends AbstractProcessor {
    private boolean strict;

    Conf() {}

    Conf(boolean strict) {
      this.strict = strict;
    }

    Conf strictly() {
      strict = true;
      return this;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.processingOver()) {
        processingEnv.getMessager().printMessage(NOTE, "strict " + strict);
      }
      return false;
    }
  }

  static final class ReadingAtBirth extends Scripted {
    final boolean strict = setByTheTest;
  }

  static final class ReadingLater extends Scripted {
    @Override
    public Set<String> getSupportedOptions() {
      return setByTheTest ? Set.of("strict") : Set.of();
    }
  }

  @SupportedAnnotationTypes("*")
  static class Sorting extends AbstractProcessor {
    Set<String> names = new TreeSet<>();

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return false;
    }
  }

  @SupportedAnnotationTypes("*")
  static final class Sendable extends Sorting implements Serializable {
    private static final long serialVersionUID = 1L;

    private final boolean flag;

    Sendable(boolean flag) {
      this.flag = flag;
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
      environment.getMessager().printMessage(NOTE, "sent " + flag);
    }
  }

  static final class Restless extends Scripted {
    final long born = System.currentTimeMillis();
    final String id = UUID.randomUUID().toString();
    final String language = Locale.getDefault().getLanguage();
    final Locale locale = Locale.getDefault();
    final Charset charset = Charset.defaultCharset();
    final ZoneId zone = ZoneId.systemDefault();
    final Set<Object> unordered = Set.copyOf(List.of(Check.values()));
    final Logger logger = Logger.getLogger("restless");
  }

  static final class Options implements Serializable {
    private static final long serialVersionUID = 1L;

    transient boolean strict;
  }

  private static boolean readByAHelper() {
    return setByTheTest;
  }

  @Test
  void aLambdaArrivesWithItsArguments() {
    boolean local = ofTheInstance;
    assertThat(said(worker.withProcessors(() -> new Conf(true)))).isEqualTo("strict true");
    assertThat(said(worker.withProcessors(() -> new Conf(local)))).isEqualTo("strict true");
    assertThat(said(worker.withProcessors(() -> new Conf().strictly()))).isEqualTo("strict true");
  }

  @Test
  void whatAConstructorWithoutParametersMakesArrivesInAnyForm() {
    Supplier<Conf> plainSupplier = () -> new Conf(!ofTheInstance);
    assertThat(said(worker.withProcessors(Conf::new))).isEqualTo("strict false");
    assertThat(said(worker.withProcessors(new Conf()))).isEqualTo("strict false");
    assertThat(said(worker.withProcessors(plainSupplier))).isEqualTo("strict false");
  }

  @Test
  void aConfiguredInstanceIsRefused() {
    assertRefused(worker.withProcessors(new Conf(true)), "this instance of", "ArrivalTest$Conf");
  }

  @Test
  void aLambdaThatNeedsTheTestsInstanceIsRefused() {
    assertRefused(
        worker.withProcessors(() -> new Conf(ofTheInstance)), "ArrivalTest is not serializable");
  }

  @Test
  void aPlainSupplierOfAConfiguredProcessorIsRefused() {
    Supplier<Conf> plainSupplier = () -> new Conf(true);
    assertRefused(worker.withProcessors(plainSupplier), "a lambda in", "is not serializable");
  }

  @Test
  void aLambdaThatReadsAStaticVariableIsRefused() {
    setByTheTest = true;
    assertRefused(worker.withProcessors(() -> new Conf(setByTheTest)), "ArrivalTest.setByTheTest");
  }

  @Test
  void whatWouldArriveAsALookAlikeIsRefused() {
    setByTheTest = true;
    PER_THREAD.set(true);
    List<ProcessorSupplier> lookAlikes =
        List.of(
            () -> new Conf(readByAHelper()), () -> new Conf(PER_THREAD.get()), ReadingAtBirth::new);
    for (ProcessorSupplier supplier : lookAlikes) {
      assertRefused(worker.withProcessors(supplier), "> strict is true here, but would be false");
    }
    assertRefused(
        worker.withProcessors(() -> readByAHelper() ? new Conf() : p()),
        "ArrivalTest$Conf] here, but would be [dev.ringside.testing.Scripted$P]");
  }

  /** Holds one of several pairs of the JDK's values, as the test has chosen. */
  static final class Holding extends Scripted {
    @SuppressWarnings("UnnecessaryStringBuilder") // It is one of the types under test.
    static final List<List<Object>> PAIRS =
        List.of(
            List.of(Pattern.compile("a", Pattern.CASE_INSENSITIVE), Pattern.compile("a")),
            List.of(new StringBuilder("a"), new StringBuilder()),
            List.of(new int[] {1}, new int[] {2}),
            List.of(Duration.ofSeconds(1), Duration.ZERO),
            List.of(Locale.KOREA, Locale.ROOT),
            List.of(URI.create("a"), URI.create("b")));

    final Object value;

    Holding(int pair) {
      value = PAIRS.get(pair).get(readByAHelper() ? 0 : 1);
    }
  }

  @Test
  void aLookAlikeThatDiffersInAValueOfTheJdkIsRefused() {
    setByTheTest = true;
    for (int i = 0; i < Holding.PAIRS.size(); i++) {
      int pair = i;
      assertRefused(
          worker.withProcessors(() -> new Holding(pair)), "> value is ", " here, but would be ");
    }
  }

  @Test
  void aLookAlikeThatAnArrangementAddsBesideAProcessorPathIsRefused(@TempDir Path folder)
      throws IOException {
    setByTheTest = true;
    assertRefused(
        worker
            .withProcessorPath(Jars.withAProcessor(folder))
            .withArrangement(found -> List.of(found.get(0), new ReadingAtBirth())),
        "(processor 2) > strict is true here, but would be false");
  }

  @Test
  void aStaticSettingThatTheProcessorReadsLaterIsRefused() {
    setByTheTest = true;
    assertRefused(
        worker.withProcessors(ReadingLater::new), "ArrivalTest.setByTheTest is true here");
  }

  @Test
  void transientStateIsRefusedWhereverItLies() {
    Options options = new Options();
    options.strict = true;
    List<Options> all = List.of(options);
    assertRefused(
        worker.withProcessors(() -> p().first(turn -> turn.say(NOTE, "" + all.get(0).strict))),
        "the transient field",
        "Options.strict would lose its value");
  }

  @Test
  void aCollectionThatIsOnlyEqualToANewOnesIsRefused() {
    Sorting instance = new Sorting();
    instance.names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    assertRefused(worker.withProcessors(instance), "this instance of");
  }

  @Test
  void aSerializableProcessorArrivesFromAnySupplier() {
    Supplier<Processor> plainSupplier = () -> new Sendable(ofTheInstance);
    assertThat(said(worker.withProcessors(plainSupplier))).isEqualTo("sent true");
  }

  @Test
  void whatDiffersAnywayOrByTheLocaleIsNoLookAlike() {
    assertThat(worker.withProcessors(Restless::new).compile(X).succeeded()).isTrue();
    assertThat(
            Audit.of(TestCompiler.javac().withProcessors(Restless::new), X)
                .only(Check.LOCALE, Check.PLATFORM)
                .run()
                .passed())
        .containsExactly(Check.LOCALE, Check.PLATFORM);
  }

  @Test
  void anArrangementArrivesOrIsRefused() {
    TestCompiler two = worker.withProcessors(() -> new Conf(true), () -> new Conf(false));
    assertThat(said(two.withArrangement(all -> List.of(all.get(1), all.get(0)))))
        .isEqualTo("strict false strict true");
    UnaryOperator<List<Processor>> plain = all -> all;
    assertRefused(two.withArrangement(plain), "is not serializable");
  }

  @Test
  void anInstanceServesOneCompilationThereToo() {
    TestCompiler once = worker.withProcessors(new Conf());
    assertThat(said(once)).isEqualTo("strict false");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> once.compile(X))
        .withMessageContaining("is used twice");
  }

  @Test
  void stubsArrive() {
    Compilation result =
        Workers.assertSameRecording(
            Compilers.JAVAC,
            compiler ->
                compiler.withProcessors(
                    Stub.observing(),
                    Stub.generating(1, Source.of("@Deprecated class G {}")).named("Maker"),
                    Stub.claiming(Deprecated.class),
                    () -> p()),
            X);
    assertThat(result.transcript()).contains("Maker", "G.java", "claimed");
  }

  @Test
  void aStubThatDidNotDoItsWorkFailsThereToo() {
    assertThatThrownBy(
            () -> worker.withProcessors(Stub.claiming(), Stub.reportingError("no")).compile(X))
        .isExactlyInstanceOf(AssertionError.class)
        .hasMessageContaining("it was never called");
  }

  @Test
  void aModelTestIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> worker.inspect(X, model -> {}))
        .withMessageContaining("needs live elements");
  }

  private static String said(TestCompiler compiler) {
    return Saying.saidIn(compiler.compile(X));
  }

  private static void assertRefused(TestCompiler compiler, String... reasons) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> compiler.compile(X))
        .withMessageContainingAll(reasons)
        .withMessageContaining("withProcessors(() -> new MyProcessor(true))");
  }
}
