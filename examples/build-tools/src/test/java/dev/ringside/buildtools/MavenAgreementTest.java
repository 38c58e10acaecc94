package dev.ringside.buildtools;

import static dev.ringside.buildtools.Occurrence.DIFFERENT_FILE;
import static dev.ringside.buildtools.Occurrence.FAILURE;
import static dev.ringside.buildtools.Occurrence.FULL_BUILD;
import static dev.ringside.buildtools.Occurrence.MATCH;
import static dev.ringside.buildtools.Occurrence.MENDED_FAILURE;
import static dev.ringside.buildtools.Occurrence.NOTHING_COMPILED;
import static dev.ringside.buildtools.Occurrence.STALE_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The model of Maven does what Maven does. */
final class MavenAgreementTest {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static RealMaven tool;
  private static Map<Sequence, List<RealTool.Step>> played;

  @BeforeAll
  static void playAllSequences() throws Exception {
    tool = new RealMaven(folder.resolve("build"));
    played = tool.play(Sequences.all(new OwnProcessors(folder.resolve("processors"))));
  }

  @TestFactory
  Stream<DynamicTest> theModelAgreesAfterEveryStep() {
    return Agreement.tests(tool.model, played);
  }

  @Test
  void theSequencesShowAllThatCanHappen() {
    assertThat(played).hasSizeGreaterThanOrEqualTo(40);
    assertThat(Occurrence.countIn(played.values()))
        .containsKeys(
            MATCH,
            STALE_FILE,
            DIFFERENT_FILE,
            FULL_BUILD,
            NOTHING_COMPILED,
            FAILURE,
            MENDED_FAILURE);
  }
}
