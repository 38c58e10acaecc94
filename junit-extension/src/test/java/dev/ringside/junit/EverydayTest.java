package dev.ringside.junit;

import static dev.ringside.junit.EverydaySamples.CHECK;
import static dev.ringside.junit.EverydaySamples.MARKED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ringside.internal.jdks.InstalledJdks;
import dev.ringside.junit.EverydaySamples.Cases;
import dev.ringside.junit.EverydaySamples.Hooked;
import dev.ringside.junit.EverydaySamples.Releasing;
import dev.ringside.junit.EverydaySamples.Replacing;
import dev.ringside.junit.EverydaySamples.Unregistered;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Libraries, settings, hooks, fixture checks and forced rewrites, switched through JUnit alone. */
final class EverydayTest {
  private static final String GOLDEN = "class XTag { String text = \"none\"; }";

  @TempDir Path folder;
  private final Map<String, String> switches = new HashMap<>();

  @BeforeEach
  void writeACase() throws IOException {
    switches.put("ringside.resources", folder.toString());
    write("a/input/X.java", MARKED + "class X {}");
    write("a/expected/XTag.java", GOLDEN);
  }

  @Test
  void aLibraryAndAHookReachTheAuditItsWorkerAndTheSteps() throws IOException {
    write("a/library/lib/Base.java", "package lib; " + MARKED + "public class Base {}");
    write("a/input/X.java", MARKED + "class X extends lib.Base {}");
    write("a/steps/1/input/Y.java", MARKED + "class Y extends lib.Base {}");
    write("a/expected/XTag.java", GOLDEN.replace("none", "hooked"));
    assertPasses(run(Hooked.class, "cases"), "a");
  }

  @Test
  void aLibraryAndAHookWorkOnEachInstalledJdk() throws IOException {
    assumeTrue(List.of(17, 21, 25).contains(Runtime.version().feature()));
    write("a/library/Base.java", "class Base {}");
    write("a/input/X.java", MARKED + "class X extends Base {}");
    write("a/expected/XTag.java", GOLDEN.replace("none", "hooked"));
    Results results = run(Hooked.class, "onEachJdk");
    assertThat(results.failures).isEmpty();
    assertThat(results.passed)
        .hasSize(
            (int)
                IntStream.of(17, 21, 25)
                    .filter(jdk ->
                        jdk == Runtime.version().feature() || InstalledJdks.homeOf(jdk).isPresent())
                    .count());
  }

  @Test
  void aLibraryMayHoldOnlyResources() throws IOException {
    write("a/library/note.txt", "from the library");
    assertPasses(run("readsTheLibrarysNote"), "a");
  }

  @Test
  void aLibraryGetsNoGeneratedCode() throws IOException {
    write("a/library/Base.java", MARKED + "class Base { BaseTag tag; }");
    assertFails(
        run("plain"), "In the case's library/, which is compiled without processors", "BaseTag");
  }

  @Test
  void aHookCannotUndoWhatTheTestDeclares() {
    assertFails(
        run(Replacing.class, "test"), "has the hook shape, which returns a compiler without");
    assertFails(
        run(Releasing.class, "test"),
        "sets a release, although the test or its case names releases");
  }

  @Test
  void aProcessorWithoutAServiceFileIsNotFound() {
    assertFails(run(Unregistered.class, "test"), "No processor was found on the processor path");
  }

  @Test
  void settingsChooseCellsOfTheMatrix() throws IOException {
    write(
        "a/settings.txt",
        "\uFEFF# Records\r\nreleases = 16+ \r\n\r\ncompilers = javac\r\njdks=17-99\r\n");
    Results results = run("matrix");
    assertPasses(results, "a [javac, release 17]");
    assertThat(results.skipped).hasSize(3);
  }

  @Test
  void aCaseForAReleaseThatThisJdkLacksIsSkippedUnlessAllAre() throws IOException {
    write("a/settings.txt", "releases = 99");
    assertFails(run("withAFutureRelease"), "would be skipped altogether", "asks for releases = 99");
    write("b/input/X.java", MARKED + "class X {}");
    write("b/expected/XTag.java", GOLDEN);
    assertPasses(run("withAFutureRelease"), "b [javac, release 17]");
  }

  @Test
  void theReleaseOfACasesOptionsCounts() throws IOException {
    write("a/options.txt", "--release 11");
    write("a/settings.txt", "releases = 16+");
    assertFails(run("plain"), "would never run this case");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "compilers = ecj | would never run this case",
        "releases = 61+ | asks for releases = 61+. The test runs on [javac]",
        "jdks = 8-11 | would never run this case",
        "release = 16+ | Did you mean releases?",
        "releases = 17-11 | \"17-11\" is no version",
        "releases = 16 and later | or 16+ for 16 and later",
        "releases = | is no setting",
        "waiving = LOCAL | Did you mean LOCALE?",
        "jdks = 17+;jdks = 21 | settings.txt:2, jdks is set again",
      })
  void aSettingThatWouldHideTheCaseFailsIt(String settings, String message) throws IOException {
    write("a/settings.txt", settings.replace(';', '\n'));
    assertFails(run("plain"), message);
  }

  @Test
  void aCaseWaivesChecksForItselfOnly() throws IOException {
    assertFails(run("audited"), "SOURCE_ORDER");
    write("a/settings.txt", "waiving = SOURCE_ORDER");
    assertPasses(run("audited"), "a");
    write("a/settings.txt", "waiving = SOURCE_ORDER, RERUN");
    assertFails(run("audited"), "waives every check of its audit");
  }

  @Test
  void aFailingCheckShowsItsLine() {
    assertFails(
        run("failingCheck"),
        "The check X.text failed: java.lang.AssertionError: wrong text\n  at X.java:3\n      assert new XTag()");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "uncompiledCheck | Nothing was compiled, as under -proc:only",
        "checkThatReturns | The check X.text cannot run. Make it static and void",
        "checkInAFailure | Expected the fixture's checks to run, but the compilation failed",
        "forgottenCheck | The check X.text failed",
        "neverCompiledCheck | Nothing was compiled, as under -proc:only",
        "escapedCheck | The check X.text failed",
        "generatedCheck | The check XTag.made failed",
        "modelOfAnotherKind | takes int as a DeclaredType, but its kind is INT",
        "modelWithGoldens | declares expectations, but has no fixture",
      })
  void whatWouldNotRunFails(String test, String message) {
    assertFails(run(test), message);
  }

  @Test
  void aCheckMustRunOnceEvenIfItIsCompiledBeforeAllTests() {
    assertThat(run("checkThatIsCompiledOnce").failures).isEmpty();
    assertFails(run(EverydaySamples.Early.class, "test"), "The check X.text failed");
  }

  @Test
  void aCaseThatNoJdkCouldRunFails() throws IOException {
    write("a/settings.txt", "releases = 21\njdks = 17");
    assertFails(
        run("withALaterRelease"), "would never run this case", "releases = 21 and jdks = 17");
  }

  @Test
  void whatIsMeantForACompilerThatTheCaseLeavesOutIsRefused() throws IOException {
    write("a/settings.txt", "compilers = javac");
    Path options = write("a/options.txt", "ecj:-nonsense");
    assertFails(run("matrix"), "a marker or an option for ecj", "compilers = javac");
    Files.delete(options);
    write("a/input/X.java", MARKED + "class X {} //~ [ecj] error: never");
    assertFails(run("matrix"), "a marker or an option for ecj");
  }

  @Test
  void awkwardInputsAreTriedBesideALibrary() throws IOException {
    write("a/library/lib/Base.java", "package lib; public class Base {}");
    write("a/input/X.java", MARKED + "class X { lib.Base base; }");
    assertThat(run("auditedAwkwardly").failures)
        .singleElement()
        .asString()
        .contains("NAMES: Tagger");
  }

  @Test
  void aJarInALibraryIsRefused() throws IOException {
    write("a/library/lib.jar", "");
    assertFails(run("plain"), "library/ holds lib.jar, but is for sources");
  }

  @Test
  void theChecksOfAStepRun() throws IOException {
    write(
        "a/steps/1/input/Y.java", "class Y { " + CHECK + "static void late() { assert false; } }");
    assertFails(run("plain"), "In cases/a/steps/1: The check Y.late failed");
  }

  @Test
  void aModelTestNeedsNoFixture() {
    assertPasses(run("model"), "javac");
  }

  @Test
  void aStaleCommentFailsOnlyWhereCommentsAreCompared() throws IOException {
    assertPasses(run("comments"), "a");
    write("a/expected/XTag.java", "// Old licence\n" + GOLDEN);
    assertPasses(run("plain"), "a");
    assertFails(run("comments"), "file > comments: differs", "// Old licence");
  }

  @Test
  void onlyAForcedUpdateRewritesAnEquivalentFile() throws IOException {
    Path golden = write("a/expected/XTag.java", "// Old licence\n" + GOLDEN);
    Files.createDirectories(golden.resolveSibling("@ecj"));
    switches.put("ringside.update", "true");
    assertThat(run("matrix").failures).isEmpty();
    assertThat(golden).content().contains("Old licence");
    switches.put("ringside.update", "all");
    assertThat(run("matrix").failures).isEmpty();
    assertThat(golden).hasContent("class XTag {\nString text = \"none\"; }");
    assertThat(golden.resolveSibling("@ecj")).isEmptyDirectory();
  }

  @Test
  void aForcedUpdateKeepsTheSafeguards() throws IOException {
    Path golden = write("a/expected/XTag.java", "// Old licence\n" + GOLDEN);
    Path elsewhere = Files.move(golden, folder.resolve("Shared.java"));
    Files.createSymbolicLink(golden, elsewhere);
    switches.put("ringside.update", "all");
    assertFails(run("plain"), "Did not update", "link");
    Files.delete(golden);
    Files.copy(elsewhere, golden);
    write("a/input/X.java", MARKED + "class X { " + CHECK + "static void no() { assert false; } }");
    assertFails(run("plain"), "The check X.no failed");
    assertThat(List.of(golden, elsewhere))
        .allSatisfy(file -> assertThat(file).content().contains("Old licence"));
  }

  @Test
  void aSwitchWithAWrongValueIsRefused() {
    switches.put("ringside.update", "yes");
    assertFails(run("plain"), "ringside.update must be all, false or true, not yes.");
  }

  private Results run(String test) {
    return run(Cases.class, test);
  }

  private Results run(Class<?> samples, String test) {
    return Runs.of(samples, test, folder.resolve("reports"), switches);
  }

  private static void assertPasses(Results results, String name) {
    assertThat(results.failures).isEmpty();
    assertThat(results.passed).containsExactly(name);
  }

  private static void assertFails(Results results, String... parts) {
    assertThat(results.failures).isNotEmpty();
    assertThat(results.failures.get(0)).hasMessageContainingAll(parts);
  }

  private Path write(String path, String text) throws IOException {
    Path file = folder.resolve("cases").resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
