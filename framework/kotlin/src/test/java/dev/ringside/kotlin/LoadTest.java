package dev.ringside.kotlin;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.kotlin.Fixtures.POINT;
import static dev.ringside.kotlin.Fixtures.kotlin;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.management.UnixOperatingSystemMXBean;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;

final class LoadTest {
  private static final long MIB = 1 << 20;

  private record Use(
      long heap, long metaspace, long threads, long descriptors, long files, long process) {}

  @Test
  void twoHundredCompilationsLeaveTheWorkerAsItWas() {
    IntStream.range(0, 40).forEach(number -> assertThat(compile(number)).succeeded());
    Use before = use();
    IntStream.range(40, 200).forEach(number -> assertThat(compile(number)).succeeded());
    Use after = use();

    assertThat(after.process()).isEqualTo(before.process());
    assertThat(after.heap()).isLessThan(before.heap() + 12 * MIB);
    assertThat(after.metaspace()).isLessThan(before.metaspace() + 12 * MIB);
    assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + 3);
    assertThat(after.descriptors()).isLessThanOrEqualTo(before.descriptors() + 5);
    assertThat(after.files()).isEqualTo(before.files());
  }

  @Test
  void fourThreadsGiveTheResultsOfOne() throws Exception {
    List<List<Object>> alone = IntStream.range(0, 8).mapToObj(LoadTest::result).toList();
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      List<Future<List<Object>>> together =
          IntStream.range(0, 8).mapToObj(number -> threads.submit(() -> result(number))).toList();
      for (int i = 0; i < alone.size(); i++) {
        assertThat(together.get(i).get()).isEqualTo(alone.get(i));
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static List<Object> result(int number) {
    Compilation compilation = compile(number);
    assertThat(compilation).succeeded();
    return List.of(
        compilation.rounds(),
        compilation.messages(),
        compilation.classFiles(),
        compilation.kaptStubs());
  }

  private static Compilation compile(int number) {
    TestCompiler compiler =
        number % 4 == 3
            ? Kotlin.ksp(NameProvider::new)
            : Kotlin.kapt().withProcessors(NameProcessor::new);
    return compiler.compile(kotlin("P" + number, "@Named class P" + number + "(val x: Int)"));
  }

  private static Use use() {
    String note = Kotlin.kapt().withProcessors(Gauge::new).compile(POINT).messages().get(0).text();
    long[] values = Stream.of(note.split(" ")).mapToLong(Long::parseLong).toArray();
    return new Use(values[0], values[1], values[2], values[3], values[4], values[5]);
  }

  /** Reports what the JVM that it runs in is using. */
  @SupportedAnnotationTypes("*")
  static final class Gauge extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (round.processingOver()) {
        processingEnv
            .getMessager()
            .printMessage(
                Diagnostic.Kind.NOTE,
                Stream.of(
                        reachableHeap(),
                        ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getName().equals("Metaspace"))
                            .mapToLong(pool -> pool.getUsage().getUsed())
                            .sum(),
                        ManagementFactory.getThreadMXBean().getThreadCount(),
                        ManagementFactory.getOperatingSystemMXBean()
                                instanceof UnixOperatingSystemMXBean unix
                            ? unix.getOpenFileDescriptorCount()
                            : 0,
                        filesOfTheWorker(),
                        ProcessHandle.current().pid())
                    .map(String::valueOf)
                    .collect(joining(" ")));
      }
      return false;
    }

    /**
     * The least of several readings. What waits for a cleaner survives a collection, and the serial
     * collector counts dead objects as used until it compacts fully, which is every fourth time.
     */
    private static long reachableHeap() {
      long least = Long.MAX_VALUE;
      for (int i = 0; i < 16; i++) {
        System.gc();
        least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        Uninterruptibles.sleepUninterruptibly(50, MILLISECONDS);
      }
      return least;
    }

    private long filesOfTheWorker() {
      Path worker =
          Path.of(processingEnv.getOptions().get("kapt.kotlin.generated"), "../../..").normalize();
      try (Stream<Path> files = Files.walk(worker)) {
        return files.count();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
