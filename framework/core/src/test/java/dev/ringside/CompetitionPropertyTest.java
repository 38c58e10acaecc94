package dev.ringside;

import static dev.ringside.testing.Scripted.marked;
import static java.util.stream.Collectors.joining;
import static javax.tools.Diagnostic.Kind.ERROR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.result.Call;
import dev.ringside.result.Compilation;
import dev.ringside.result.Invocation;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Jars;
import dev.ringside.testing.Marks;
import dev.ringside.testing.PlainJavac;
import dev.ringside.testing.Scripted;
import dev.ringside.testing.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random competing processors behave under Ringside as under plain javac. */
@Tag("slow")
final class CompetitionPropertyTest {
  private static final List<String> MARKS = List.of("A", "B", "C");
  private static final Pattern ROUND =
      Pattern.compile(
          "Round \\d+:\\s+input files: \\{(.*)}\\s+annotations: \\[(.*)]\\s+last round: (\\w+)");
  private static final Pattern CALL =
      Pattern.compile("Processor \\S+ matches \\[(.*)] and returns (\\w+)");

  static IntStream seeds() {
    return IntStream.range(0, 120);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void agreesWithPlainJavac(int seed, @TempDir Path folder) throws IOException {
    Source source = source(seed);
    List<String> plainCalls = new ArrayList<>();
    String printed =
        PlainJavac.run(
            folder,
            List.of(source),
            processors(seed, plainCalls),
            "-XprintRounds",
            "-XprintProcessorInfo",
            "-cp",
            Jars.of(Marks.class).toString());
    List<String> ownCalls = new ArrayList<>();
    Compilation result =
        TestCompiler.javac()
            .withProcessors(processors(seed, ownCalls).toArray(Processor[]::new))
            .compile(source);

    assertThat(ownCalls).isEqualTo(plainCalls);
    assertThat(
            result.rounds().stream()
                .flatMap(round -> round.calls().stream())
                .map(CompetitionPropertyTest::describe))
        .isEqualTo(plainCalls);
    String[] printedRounds = printed.split("(?=Round \\d+:)", -1);
    assertThat(result.rounds()).hasSameSizeAs(printedRounds);
    for (Round round : result.rounds()) {
      assertAgrees(round, printedRounds[round.number() - 1], result.processors().size());
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aWorkerAgreesWithThisJvm(int seed) {
    Workers.assertSameRecording(
        Compilers.JAVAC,
        compiler -> compiler.withArrangement(none -> processors(seed, new ArrayList<>())),
        source(seed));
  }

  private static Source source(int seed) {
    return marked(annotations(new Random(seed * 7919L)) + "class X {}");
  }

  private static void assertAgrees(Round round, String printed, int processors) {
    Matcher header = ROUND.matcher(printed);
    assertThat(header.find()).isTrue();
    assertThat(new TreeSet<>(round.roots())).isEqualTo(names(header.group(1)));
    assertThat(round.annotations()).isEqualTo(names(header.group(2)));
    assertThat(round.isLast()).isEqualTo(Boolean.parseBoolean(header.group(3)));
    List<Set<String>> claims =
        CALL.matcher(printed)
            .results()
            .filter(call -> call.group(2).equals("true"))
            .map(call -> names(call.group(1)))
            .filter(names -> !names.isEmpty())
            .toList();
    assertThat(
            round.invocations().stream().map(Invocation::claimed).filter(names -> !names.isEmpty()))
        .isEqualTo(claims);
    assertThat(round.invocations().size() + round.skipped().size()).isEqualTo(processors);
  }

  private static List<Processor> processors(int seed, List<String> calls) {
    Random random = new Random(seed * 104_729L + 1);
    List<Processor> processors = new ArrayList<>();
    for (int count = 1 + random.nextInt(5); processors.size() < count; ) {
      int position = processors.size() + 1;
      Scripted processor =
          new Scripted() {
            @Override
            @SuppressWarnings("DoNotClaimAnnotations")
            public boolean process(Set<? extends TypeElement> offered, RoundEnvironment round) {
              boolean returned = super.process(offered, round);
              calls.add(
                  position
                      + " "
                      + names(offered.toString().replaceAll("[\\[\\]]", ""))
                      + " "
                      + returned);
              return returned;
            }
          };
      processor.supporting(
          random.nextInt(4) == 0
              ? new String[] {"*"}
              : MARKS.stream()
                  .filter(mark -> random.nextBoolean())
                  .map(Marks::named)
                  .toArray(String[]::new));
      processor.inInit(turn -> calls.add(position + " init"));
      if (random.nextBoolean()) {
        processor.claiming();
      }
      String generated = Marks.IMPORT + annotations(random) + "class G" + position + " {}";
      processor.inCall(1 + random.nextInt(3), turn -> turn.source("G" + position, generated));
      if (random.nextInt(10) == 0) {
        processor.inCall(1 + random.nextInt(2), turn -> turn.say(ERROR, "no"));
      }
      processors.add(processor);
    }
    return processors;
  }

  private static String annotations(Random random) {
    return MARKS.stream()
        .filter(mark -> random.nextInt(5) < 2)
        .map(mark -> "@" + mark + " ")
        .collect(joining());
  }

  private static String describe(Call call) {
    return call.processorId().position()
        + (call instanceof Invocation process
            ? " " + process.offered() + " " + process.returned()
            : " init");
  }

  private static Set<String> names(String printed) {
    Set<String> names = new TreeSet<>(List.of(printed.replace("/", "").split(", ", -1)));
    names.remove("");
    return names;
  }
}
