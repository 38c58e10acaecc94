package dev.ringside.buildtools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.build.BuildTool;
import dev.ringside.buildtools.OwnProcessors.Choice;
import dev.ringside.buildtools.own.PerType;
import dev.ringside.buildtools.own.Registry;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The model of Gradle does what Gradle does, and INCREMENTAL foretells it. */
@EnabledIfSystemProperty(named = "gradle", matches = ".+", disabledReason = "needs -Dgradle=path")
final class GradleAgreementTest {
  @TempDir static Path folder;

  private static List<Claim> claims;
  private static Map<Sequence, List<RealTool.Step>> played;

  @BeforeAll
  static void playAllSequences() throws Exception {
    OwnProcessors own = new OwnProcessors(folder.resolve("processors"));
    claims = claims(own, folder.resolve("cases"));
    List<Sequence> sequences = new ArrayList<>(Sequences.all(own));
    claims.forEach(claim -> sequences.add(claim.sequence()));
    RealGradle gradle = new RealGradle(folder.resolve("build"));
    try {
      played = gradle.play(sequences);
    } finally {
      gradle.stop();
    }
  }

  @TestFactory
  Stream<DynamicTest> theModelAgreesAfterEveryStep() {
    return Agreement.tests(BuildTool.GRADLE, played);
  }

  @Test
  void theSequencesShowAllThatCanHappen() {
    assertThat(played).hasSizeGreaterThanOrEqualTo(40 + claims.size());
    assertThat(Occurrence.countIn(played.values())).containsKeys(Occurrence.values());
  }

  @Test
  void gradleGoesWrongExactlyWhereTheAuditSays() {
    assertThat(claims)
        .map(claim -> claim.sequence().name() + (claim.isAccused() ? " fails" : " passes"))
        .contains(
            "right passes",
            "registry passes",
            "no-origin0 fails",
            "two-origins0 fails",
            "foreign-origin0 fails",
            "nosy0 fails",
            "documenting0 fails",
            "source-only0 fails",
            "spring-boot0 fails");
    for (Claim claim : claims) {
      List<RealTool.Step> steps = played.get(claim.sequence());
      RealTool.Step last = steps.getLast();
      assertThat(last.rebuilt().wasFull() || !last.matchesACleanBuild())
          .as("Gradle goes wrong in %s:%n%s", claim.sequence().name(), last.rebuilt().log())
          .isEqualTo(claim.isAccused());
    }
  }

  static List<Claim> claims(OwnProcessors own, Path cases) throws IOException {
    Map<String, Choice> choices =
        new TreeMap<>(
            Map.of(
                "right", new Choice(PerType.Way.RIGHT, "isolating"),
                "registry", new Choice(Registry.Way.FORGETTING, "aggregating"),
                "no-origin", new Choice(PerType.Way.NO_ORIGIN, "isolating"),
                "two-origins", new Choice(PerType.Way.TWO_ORIGINS, "dynamic"),
                "foreign-origin", new Choice(PerType.Way.ORIGIN_IN_THE_JDK, "isolating"),
                "nosy", new Choice(PerType.Way.NOSY, "isolating"),
                "documenting", new Choice(Registry.Way.DOCUMENTING, "aggregating")));
    List<Claim> all = new ArrayList<>();
    for (Map.Entry<String, Choice> one : choices.entrySet()) {
      all.addAll(
          Claim.about(one.getKey(), own.setupOf(List.of(one.getValue())), twoWith("Mark"), cases));
    }
    Setup registry = own.setupOf(List.of(choices.get("registry")));
    all.addAll(Claim.about("source-only", registry, twoWith("SourceMark"), cases));
    // Of the released processors it is the only one that INCREMENTAL accuses.
    Audited spring = Audited.SPRING_BOOT;
    all.addAll(Claim.about("spring-boot", spring.setup, spring.files, cases));
    return all;
  }

  private static List<Source> twoWith(String mark) {
    String start = "package p; /** Known. */ @dev.ringside.buildtools.own." + mark;
    return List.of(Source.of(start + " class One {}"), Source.of(start + " class Two {}"));
  }
}
