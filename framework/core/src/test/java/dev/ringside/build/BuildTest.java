package dev.ringside.build;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.build.BuildTool.GRADLE;
import static dev.ringside.build.BuildTool.IDE;
import static dev.ringside.build.BuildTool.MAVEN;
import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.CrashException;
import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Faulty;
import dev.ringside.source.Source;
import dev.ringside.testing.Compilers;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Rebuilding;
import dev.ringside.testing.Scripted;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each tool recompiles, keeps and removes. */
final class BuildTest {
  private static final Source ONE = marked("@A class One extends Base {}");
  private static final Source TWO = marked("/** The second. */ @A class Two {}");
  private static final Source BASE = Source.of("class Base { int id; }");
  private static final Source NEW_BASE = Source.of("class Base { int id; int age; }");
  private static final Source NEW_ONE = marked("@A class One extends Base { int size; }");

  private static Build first(BuildTool tool, ProcessorSupplier processor, Source... files) {
    return Build.with(tool, TestCompiler.javac().withProcessors(processor))
        .of(files.length == 0 ? List.of(ONE, TWO, BASE) : List.of(files));
  }

  @ParameterizedTest
  @EnumSource
  void aRightProcessorMatchesThroughEveryKindOfStep(BuildTool tool) {
    Build build = first(tool, Rebuilding.PerType::new);
    assertThat(build.fullBuildReason()).contains("there is no earlier build");
    assertThat(build.rebuild()).matchesACleanBuild().recompiledNothing();
    Build edited = build.editing(NEW_BASE).rebuild();
    assertThat(edited).matchesACleanBuild();
    assertThat(edited.outputFile("OneFields.java").orElseThrow().text()).contains("[age, id]");
    Build last = edited.deleting("Two.java").adding(marked("@A class Three {}")).rebuild();
    assertThat(last).matchesACleanBuild();
    assertThat(last.sourceOutput())
        .map(Source::path)
        .containsExactly("OneFields.java", "ThreeFields.java");
    assertThat(last.removed()).contains("Two.class", "TwoFields.class", "TwoFields.java");
  }

  @Test
  void theIdeRecompilesThoseThatUseAConstantThatWasGeneratedAnew() {
    Scripted.Script script =
        turn -> {
          int count = 0;
          for (String name : List.of("One", "Two")) {
            count += turn.env().getElementUtils().getTypeElement(name) == null ? 0 : 1;
          }
          turn.source("Count", "class Count { static final int TYPES = " + count + "; }");
        };
    Source user = Source.of("class User { int types() { return Count.TYPES; } }");
    Build build = first(BuildTool.IDE, () -> Scripted.p("A").first(script), ONE, BASE, user);
    assertThat(build.adding(TWO).rebuild())
        .matchesACleanBuild()
        .recompiledExactly("Two.java", "User.java");
    assertThat(build.editing(NEW_ONE).rebuild()).recompiledExactly("One.java");
  }

  @Test
  void argumentsOfAnotherAnnotationCalledGeneratedCountInTheClassFile() {
    Scripted.Script script =
        turn ->
            turn.source(
                "Made", "@Generated(" + turn.round().getRootElements().size() + ") class Made {}");
    Source annotation = Source.of("@interface Generated { int value(); }");
    Build build = first(BuildTool.IDE, () -> Scripted.p("A").first(script), TWO, annotation);
    assertThatThrownBy(() -> assertThat(build.editing(TWO).rebuild()).matchesACleanBuild())
        .hasMessageContaining("Made.class is different");
  }

  @Test
  void theIdeRemovesAFileWhoseOriginIsTheSecondTypeOfItsSource() {
    Source both = Source.at("Pair.java", "class Pair {} @" + Marks.named("A") + " class Second {}");
    Build build = first(BuildTool.IDE, Rebuilding.PerType::new, both, TWO);
    assertThat(build.deleting("Pair.java").rebuild()).matchesACleanBuild();
  }

  @ParameterizedTest
  @EnumSource(names = {"GRADLE", "IDE"})
  void dependentsAreRecompiledAndOthersAreNot(BuildTool tool) throws ClassNotFoundException {
    Build second = first(tool, Rebuilding.PerType::new).editing(NEW_BASE).rebuild();
    assertThat(second).wasIncremental().recompiledExactly("Base.java", "One.java");
    assertThat(second.compilation()).generatedExactly("OneFields.java");
    assertThat(second.compilation().classLoader().loadClass("TwoFields")).isNotNull();
    assertThat(second.removed())
        .containsExactly("Base.class", "One.class", "OneFields.class", "OneFields.java");
  }

  @ParameterizedTest
  @EnumSource(names = {"GRADLE", "IDE"})
  void aChangePassesOnOnlyThroughWhatAClassShows(BuildTool tool) {
    Build build =
        first(
            tool,
            Rebuilding.PerType::new,
            TWO,
            BASE,
            Source.of("class Shows { java.util.List<Base> all; }"),
            Source.of("class UsesShows { private Shows shows; }"),
            Source.of("class Hides { Object make() { return new Base(); } }"),
            Source.of("class UsesHides { Hides hides; }"));
    assertThat(build.editing(NEW_BASE).rebuild())
        .recompiledExactly("Base.java", "Shows.java", "UsesShows.java", "Hides.java");
  }

  @ParameterizedTest
  @EnumSource(names = {"GRADLE", "IDE"})
  void usersOfAConstantAreRecompiledThoughTheirClassFilesDoNotNameIt(BuildTool tool) {
    Build build =
        first(
            tool,
            Rebuilding.PerType::new,
            TWO,
            Source.of("class Keys { static final String KEY = \"a\"; }"),
            Source.of("class Relay { static final String KEY = Keys.KEY + \"b\"; }"),
            Source.of("@SuppressWarnings(Relay.KEY) class User {}"));
    assertThat(
            build.editing(Source.of("class Keys { static final String KEY = \"c\"; }")).rebuild())
        .matchesACleanBuild()
        .recompiledExactly("Keys.java", "Relay.java", "User.java");
  }

  @Test
  void gradleGivesAnAggregatingProcessorUnchangedTypesAsClassFiles() {
    Build second = first(GRADLE, Rebuilding.Forgetting::new).editing(NEW_ONE).rebuild();
    assertThat(second).matchesACleanBuild().recompiledExactly("One.java").reprocessedExactly("Two");
    assertThat(first(GRADLE, Rebuilding.Forgetting::new).deleting("One.java").rebuild())
        .matchesACleanBuild()
        .recompiledNothing()
        .reprocessedExactly("Two");
    assertThatThrownBy(() ->
            assertThat(first(GRADLE, Rebuilding.Documenting::new).editing(NEW_ONE).rebuild())
                .matchesACleanBuild())
        .hasMessageStartingWith("Expected Gradle's step 1 (edit One.java) to match a clean build.")
        .hasMessageContaining(
            "index.txt is different. Documenting wrote it in this step, from One.java and the class files of Two.")
        .hasMessageContaining("The second.")
        .hasMessageContaining("Two:null");
  }

  @Test
  void gradleSaysWhyItRecompilesEverything() {
    assertThat(reasonAfterAnEdit(Rebuilding.Undeclared::new))
        .isEqualTo("Undeclared is not incremental");
    assertThat(reasonAfterAnEdit(Faulty.NoOrigin::new))
        .isEqualTo("NoOrigin is isolating, but gave One.txt 0 originating types");
    Source overriding = marked("@A class Own { @Override public int hashCode() { return 0; } }");
    assertThat(
            first(GRADLE, Faulty.SourceOnly::new, overriding, BASE)
                .editing(NEW_BASE)
                .rebuild()
                .fullBuildReason())
        .contains("SourceOnly is aggregating, but was offered @Override of SOURCE retention");
    String gone =
        "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.SOURCE) @interface Gone {}";
    assertThat(
            first(GRADLE, Rebuilding.PerType::new, TWO, Source.of(gone))
                .editing(Source.of(gone + " "))
                .rebuild()
                .fullBuildReason())
        .contains("the change reaches @Gone, which has SOURCE retention");
  }

  @ParameterizedTest
  @EnumSource
  void aModuleIsRebuilt(BuildTool tool) {
    TestCompiler compiler =
        TestCompiler.javac()
            .withOptions("--add-reads", "m=ALL-UNNAMED")
            .withProcessors(Rebuilding.PerType::new);
    String start = "package a; " + Marks.IMPORT;
    Build build =
        Build.with(tool, compiler)
            .of(
                Source.of("module m {}"),
                Source.of(start + "@A class X { Y y; }"),
                Source.of(start + "@A class Y {}"));
    assertThat(build.editing(Source.of(start + "@A class X { Y y; int z; }")).rebuild())
        .matchesACleanBuild();
    Build whole = build.editing(Source.of("module m { exports a; }")).rebuild();
    assertThat(whole)
        .matchesACleanBuild()
        .recompiledExactly("module-info.java", "a/X.java", "a/Y.java");
  }

  @ParameterizedTest
  @EnumSource(names = {"GRADLE", "IDE"})
  void aPackageInfoReachesItsPackage(BuildTool tool) {
    Build build =
        first(
            tool,
            Rebuilding.PerType::new,
            TWO,
            Source.of("@Deprecated package a;"),
            Source.of("package a; class X {}"));
    assertThat(build.editing(Source.of("package a;")).rebuild())
        .matchesACleanBuild()
        .recompiledExactly("a/package-info.java", "a/X.java");
  }

  @ParameterizedTest
  @EnumSource
  void aFailedStepIsMendedByTheNext(BuildTool tool) {
    Build build = first(tool, Rebuilding.PerType::new);
    Build broken =
        build.editing(marked("@A class Two { int added; }")).deleting("Base.java").rebuild();
    assertThat(broken).failsLikeACleanBuild();
    assertThat(broken.classOutput().equals(build.classOutput()))
        .as("taken back")
        .isEqualTo(tool == GRADLE);
    assertThat(broken.rebuild()).failsLikeACleanBuild();
    assertThat(broken.adding(NEW_BASE).rebuild()).matchesACleanBuild();
  }

  @Test
  void gradleLosesAFileThatAFailedStepOverwroteAndThenStartsAnew() {
    Source user = marked("@A class User { private Base base; }");
    Build broken =
        first(GRADLE, Rebuilding.PerType::new, user, BASE)
            .editing(Source.of("class Base { Missing missing; }"))
            .rebuild();
    assertThat(broken.classOutput()).map(Source::path).containsExactly("Base.class", "User.class");
    assertThat(broken.sourceOutput()).isEmpty();
    Build mended = broken.editing(BASE).rebuild();
    assertThat(mended).matchesACleanBuild();
    assertThat(mended.fullBuildReason()).contains("the last build failed and changed the output");
  }

  @Test
  void onlyGradleMissesAConstantThatAnInterfacePassesOn() {
    assertOnlyGradleMissesTheUser(
        build -> build.editing(Source.of("class Keys { static final int KEY = 2; }")),
        Source.of("class Keys { static final int KEY = 1; }"),
        Source.of("interface Relay { int KEY = Keys.KEY; }"),
        Source.of("class User { int key = Relay.KEY; }"));
  }

  @Test
  void onlyGradleMissesANewClassThatHidesAnImportedOne() {
    assertOnlyGradleMissesTheUser(
        build -> build.adding(Source.of("class Date {}")),
        Source.of("import java.util.*; class User { Date date; }"));
  }

  @Test
  void onlyGradleIgnoresASaveThatChangesNothing() {
    assertThat(first(GRADLE, Rebuilding.PerType::new).editing(TWO).rebuild()).recompiledNothing();
    assertThat(first(IDE, Rebuilding.PerType::new).editing(TWO).rebuild())
        .recompiledExactly("Two.java");
    assertThat(first(MAVEN, Rebuilding.PerType::new).editing(TWO).rebuild().fullBuildReason())
        .contains("Maven recompiles everything when a source changes");
  }

  @Test
  void mavenRemovesWhatTheCompilerAddedButNoResource() {
    assertThat(first(MAVEN, Rebuilding.Keeping::new).deleting("Two.java").rebuild())
        .matchesACleanBuild();
    Build withAResource =
        first(MAVEN, Rebuilding.Keeping::new, TWO, Source.at(Rebuilding.INDEX, "Own\n"));
    assertThat(withAResource.outputFile(Rebuilding.INDEX).orElseThrow().text())
        .isEqualTo("Own\nTwo\n");
    assertThatThrownBy(() ->
            assertThat(withAResource.deleting(Rebuilding.INDEX).editing(TWO).rebuild())
                .matchesACleanBuild())
        .hasMessageContaining(
            "index.txt is different. Keeping wrote it in this step, from all sources, with the old file there to read.");
    assertThatThrownBy(() ->
            assertThat(
                    first(MAVEN, Rebuilding.PerType::new, TWO, Source.at("a.txt", ""))
                        .deleting("a.txt")
                        .rebuild())
                .matchesACleanBuild())
        .hasMessageContaining("a.txt is stale.")
        .hasMessageContaining("Maven never removes a resource that it has copied.");
  }

  @Test
  void mavenRemovesANewResourceThatHasTheNameOfAGeneratedFile() {
    Build second =
        first(MAVEN, Rebuilding.Keeping::new, TWO)
            .adding(Source.at(Rebuilding.INDEX, "Own\n"))
            .editing(TWO)
            .rebuild();
    assertThat(second.outputFile(Rebuilding.INDEX).orElseThrow().text()).isEqualTo("Two\n");
    assertThat(second.cleanBuild().outputFile(Rebuilding.INDEX).orElseThrow().text())
        .isEqualTo("Own\nTwo\n");
  }

  @ParameterizedTest
  @EnumSource
  void whatStemsFromAFilesSecondClassGoesWithThatClass(BuildTool tool) {
    Build build = first(tool, Rebuilding.PerType::new, marked("@A class Two {} @A class Aside {}"));
    assertThat(build.editing(TWO).rebuild()).matchesACleanBuild();
  }

  @Test
  void theIdeCompilesSourcesThatShareAnOutputTogether() {
    Build build = first(IDE, Rebuilding.WithOrigins::new);
    assertThat(build.editing(NEW_ONE).rebuild())
        .matchesACleanBuild()
        .recompiledExactly("One.java", "Two.java");
    assertThat(build.deleting("Two.java").rebuild())
        .matchesACleanBuild()
        .recompiledExactly("One.java");
  }

  @Test
  void aStaleFileIsNamedWithItsStepAndItsCause() {
    Build third =
        first(IDE, Rebuilding.Undeclared::new)
            .editing(TWO)
            .rebuild()
            .deleting("Two.java")
            .rebuild();
    assertThatThrownBy(() -> assertThat(third).matchesACleanBuild())
        .hasMessage(
            """
            Expected IntelliJ's step 2 (delete Two.java) to match a clean build.

            TwoFields.java is stale. A clean build has no such file. Undeclared wrote it in step 1. \
            It has no originating element among the sources, so IntelliJ never removes it.

            Recompiled: none
            Removed beforehand: Two.class\
            """);
  }

  @Test
  void aMissingFileIsNamedWithItsCause() {
    Build build =
        first(
            IDE,
            () -> p("A").first(turn -> turn.resource("first.txt", "", turn.root())),
            TWO,
            ONE,
            BASE);
    assertThatThrownBy(() -> assertThat(build.deleting("Two.java").rebuild()).matchesACleanBuild())
        .hasMessageContaining(
            "first.txt is missing. IntelliJ removed it in this step. P, which writes it in a clean build, was not called.");
  }

  @Test
  void aBuildRunsInAWorkerToo() {
    Build build =
        Build.with(GRADLE, Compilers.JAVAC.inAWorker().withProcessors(Rebuilding.Forgetting::new))
            .of(ONE, TWO, BASE);
    assertThat(build.editing(NEW_BASE).rebuild())
        .matchesACleanBuild()
        .recompiledExactly("Base.java", "One.java")
        .reprocessedExactly("Two");
  }

  @Test
  void mavenAloneRunsOnEcj() {
    TestCompiler ecj = TestCompiler.ecj().withProcessors(Rebuilding.PerType::new);
    assertThat(Build.with(MAVEN, ecj).of(ONE, TWO, BASE).deleting("Two.java").rebuild())
        .matchesACleanBuild();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Build.with(GRADLE, ecj))
        .withMessageContaining("Gradle with javac only, not with ecj");
  }

  @Test
  void aStepThatCannotBeMeantIsRefused() {
    Build build = first(GRADLE, Rebuilding.PerType::new);
    assertRefused(
        () -> build.deleting("Twoo.java"),
        "Cannot delete Twoo.java, since the project has no such file. Did you mean Two.java?");
    assertRefused(
        () -> build.editing(Source.of("class Elsewhere {}")), "Use adding for a new file.");
    assertRefused(
        () -> build.adding(ONE), "Cannot add One.java, since the project has it already.");
    assertRefused(
        () -> build.editing(ONE).deleting("One.java"), "One step changes One.java twice.");
    assertRefused(
        () -> build.deleting("One.java", "Two.java", "Base.java").rebuild(),
        "There are no Java sources");
    assertRefused(
        () -> first(GRADLE, Scripted::p, Source.at("m/module-info.java", "module m {}")),
        "one module at a time");
    assertRefused(
        () ->
            Build.with(MAVEN, TestCompiler.javac().withClassOutput(Source.at("a.txt", "")))
                .of(BASE),
        "Leave out withClassOutput");
  }

  @Test
  void aCrashInASecondBuildIsThrown() {
    Build build =
        first(
            IDE,
            () ->
                p("A").first(turn -> Objects.checkIndex(1, turn.round().getRootElements().size())));
    assertThatThrownBy(() -> build.editing(TWO).rebuild()).isInstanceOf(CrashException.class);
  }

  /** Whatever happens to the sources, a tool alone never makes the output wrong. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void rightProcessorsMatchAfterRandomSteps(long seed) {
    for (BuildTool tool : BuildTool.values()) {
      Random random = new Random(seed);
      Build build =
          Build.with(
                  tool,
                  TestCompiler.javac()
                      .withProcessors(Rebuilding.PerType::new, Rebuilding.Checking::new))
              .of(IntStream.range(0, 5).mapToObj(number -> randomType(number, random)).toList());
      for (int step = 0; step < 5; step++) {
        int count = build.sources().size();
        Build.Step change = build.editing(randomType(random.nextInt(count - 1), random));
        build =
            (count > 3 && random.nextBoolean()
                    ? change.deleting("T" + (count - 1) + ".java")
                    : change.adding(randomType(count, random)))
                .rebuild();
        assertThat(build).matchesACleanBuild();
      }
    }
  }

  /** It names only types of lower numbers, so the highest can always be deleted. */
  private static Source randomType(int number, Random random) {
    String parent = number > 0 && random.nextBoolean() ? " extends T" + random.nextInt(number) : "";
    String constant =
        number > 0 && random.nextBoolean()
            ? "T" + random.nextInt(number) + ".K" + " + 1"
            : "" + random.nextInt(9);
    return marked(
        "@A class T%d%s { static final int K = %s; int f%d; class Inner {} }"
            .formatted(number, parent, constant, random.nextInt(99)));
  }

  private static void assertOnlyGradleMissesTheUser(
      Function<Build, Build.Step> change, Source... files) {
    Source[] all = Stream.concat(Stream.of(TWO), Stream.of(files)).toArray(Source[]::new);
    assertThat(change.apply(first(IDE, Rebuilding.PerType::new, all)).rebuild())
        .matchesACleanBuild();
    Build inGradle = change.apply(first(GRADLE, Rebuilding.PerType::new, all)).rebuild();
    assertThatThrownBy(() -> assertThat(inGradle).matchesACleanBuild())
        .hasMessageContainingAll("User.class is different", "that is Gradle's own fault");
  }

  private static String reasonAfterAnEdit(ProcessorSupplier processor) {
    return first(GRADLE, processor).editing(NEW_BASE).rebuild().fullBuildReason().orElseThrow();
  }

  private static void assertRefused(Supplier<Object> call, String message) {
    assertThatIllegalArgumentException().isThrownBy(call::get).withMessageContaining(message);
  }
}
