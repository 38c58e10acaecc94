package dev.ringside;

import static dev.ringside.testing.Scripted.p;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Marks;
import dev.ringside.testing.OtherJvm;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Many compilations, at once and under duress. {@code -Dload=10000} gives the long form. */
@Tag("slow")
final class LoadTest {
  private static final int COMPILATIONS = Integer.getInteger("load", 600);

  /** Runs in a JVM of its own, and prints what it holds after a fifth of the work and after all. */
  static final class Marathon {
    private Marathon() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
      int count = Integer.parseInt(arguments[0]);
      for (int i = 1; i <= count; i++) {
        compile(i);
        if (i == count / 5 || i == count) {
          System.out.println(
              reachableHeap() / 1024
                  + " "
                  + entries(Path.of("/proc/self/fd"))
                  + " "
                  + Thread.getAllStackTraces().size()
                  + " "
                  + entries(Path.of(System.getProperty("java.io.tmpdir"))));
        }
      }
    }

    /** The least of several readings, since a collection may leave dead objects behind. */
    private static long reachableHeap() throws InterruptedException {
      long least = Long.MAX_VALUE;
      for (int i = 0; i < 8; i++) {
        System.gc();
        least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        Thread.sleep(50);
      }
      return least;
    }

    private static long entries(Path folder) throws IOException {
      if (!Files.isDirectory(folder)) {
        return 0;
      }
      try (Stream<Path> entries = Files.list(folder)) {
        return entries.count();
      }
    }
  }

  @Test
  void heapDescriptorsThreadsAndTemporaryFilesStayFlat(@TempDir Path folder) throws Exception {
    String printed =
        OtherJvm.run(
            folder,
            "java",
            "-Xmx512m",
            "-XX:SoftRefLRUPolicyMSPerMB=0",
            "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
            "-cp",
            System.getProperty("java.class.path"),
            Marathon.class.getName(),
            "" + COMPILATIONS);
    System.out.println(
        "Heap KiB, descriptors, threads and temporary files, early and late:\n" + printed);
    List<List<Long>> held =
        printed
            .lines()
            .map(line -> Stream.of(line.split(" ", -1)).map(Long::valueOf).toList())
            .toList();
    assertThat(held.get(1).get(0)).isLessThan(held.get(0).get(0) + 2_048);
    assertThat(held.get(1).get(1)).isLessThanOrEqualTo(held.get(0).get(1));
    assertThat(held.get(1).get(2)).isLessThanOrEqualTo(held.get(0).get(2));
    assertThat(held.get(1).get(3)).isZero();
  }

  @Test
  void sixteenThreadsGiveTheSerialResults() throws Exception {
    List<Callable<String>> jobs =
        IntStream.range(0, COMPILATIONS / 4)
            .<Callable<String>>mapToObj(i -> () -> compile(i))
            .toList();
    ExecutorService pool = Executors.newFixedThreadPool(16);
    List<Future<String>> parallel = pool.invokeAll(jobs);
    pool.shutdown();
    for (int i = 0; i < jobs.size(); i++) {
      assertThat(parallel.get(i).get()).isEqualTo(compile(i));
    }
  }

  @ParameterizedTest
  @EnumSource
  void anInterruptIsNoFailedCompilationAndHarmsNoLaterOne(Compilers compiler) {
    // Types that no other test names, so that they are first read after the interrupt.
    Source needsMore =
        Source.of(
            "class X { Object m() { return javax.sound.midi.MidiSystem.class.getName() + com.google.common.net.MediaType.PNG; } }");
    try {
      assertThatThrownBy(() ->
              compiler
                  .get()
                  .withProcessors(p().last(t -> Thread.currentThread().interrupt()))
                  .compile(needsMore))
          .isInstanceOf(CancellationException.class);
      assertThatThrownBy(() -> compiler.get().compile(needsMore))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(compiler.get().compile(needsMore).succeeded()).isTrue();
  }

  @Test
  void interruptsAtAnyMomentHarmNobodyElse() throws Exception {
    Random random = new Random(1);
    for (int i = 0; i < COMPILATIONS / 15; i++) {
      int job = i;
      String expected = compile(job);
      AtomicReference<Object> outcome = new AtomicReference<>();
      Thread victim =
          new Thread(() ->
              outcome.set(catchThrowable(() -> assertThat(compile(job)).isEqualTo(expected))));
      victim.start();
      Thread.sleep(random.nextInt(12));
      victim.interrupt();
      assertThat(compile(job)).isEqualTo(expected);
      victim.join();
      assertThat(outcome.get())
          .matches(thrown -> thrown == null || thrown instanceof CancellationException);
    }
  }

  /** A mix of all the ways to compile, and to end. */
  @CanIgnoreReturnValue
  private static String compile(int i) {
    TestCompiler compiler =
        i % 25 == 7
            ? TestCompiler.ecj()
            : i % 5 == 0 ? TestCompiler.javac().onDisk() : TestCompiler.javac();
    compiler = i % 20 == 3 ? compiler.withRelease(11) : compiler;
    Scripted processor =
        p("A")
            .first(t ->
                t.source(
                    "p" + i + ".G",
                    "package p" + i + "; class G { com.google.common.collect.Range<String> r; }"));
    if (i % 10 == 0) {
      processor.first(
          t -> t.filer().createResource(CLASS_OUTPUT, "", "open").openWriter().append("x").flush());
    }
    if (i % 7 == 0) {
      processor.last(t -> {
        throw new IllegalStateException("crash " + i);
      });
    }
    try {
      Compilation result =
          compiler
              .withProcessors(processor)
              .compile(
                  Source.of(
                      "package p" + i + "; " + Marks.IMPORT + "@A class X" + i + " { G g; }"));
      return result.transcript()
          + result.classFiles().hashCode()
          + SourceComparison.standard()
              .compare(result.sources().get(0), result.generatedFiles().get(0).content());
    } catch (CrashException crash) {
      return crash.getMessage();
    }
  }
}
