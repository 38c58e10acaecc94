package dev.ringside.internal.expect;

import static dev.ringside.internal.expect.AuditSteps.that;
import static dev.ringside.internal.expect.BuildSteps.that;
import static dev.ringside.internal.expect.CompilationSteps.that;
import static dev.ringside.testing.Scripted.marked;
import static dev.ringside.testing.Scripted.p;
import static dev.ringside.testing.Scripted.q;
import static dev.ringside.testing.Scripted.r;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.Diagnostic.Kind.WARNING;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.Check;
import dev.ringside.build.Build;
import dev.ringside.build.BuildTool;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Marks.A;
import dev.ringside.testing.Marks.B;
import dev.ringside.testing.Marks.C;
import dev.ringside.testing.Rebuilding;
import dev.ringside.testing.Scripted;
import dev.ringside.testing.Scripted.P;
import dev.ringside.testing.Scripted.Q;
import dev.ringside.testing.Scripted.R;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Every assertion, passing and failing, written once for both libraries. */
@SuppressWarnings("serial") // javac warns of serializable lambdas in a package named internal.
final class AssertionCases {
  /** The failure is empty for a chain that passes. */
  record Case(Chain<?, ?> chain, String failure, int line) {
    @Override
    public String toString() {
      return "AssertionCases.java:" + line + (failure.isEmpty() ? " passes: " : " fails: ") + chain;
    }
  }

  private static final String G = "package demo; class G { int a; int b; }";
  private static final Source X =
      Source.of("package demo; " + Marks.IMPORT + "\n@A @B\nclass X {}");
  private static final TestCompiler JAVAC = TestCompiler.javac();

  /** P claims A and generates; Q sees B and reports; R supports A too, and starves. */
  private static final CompilationSteps BUSY = that(busy(JAVAC.withWrappedEnvironment()));

  private static final CompilationSteps UNWRAPPED = that(busy(JAVAC));
  private static final CompilationSteps QUIET =
      that(
          JAVAC.withWrappedEnvironment().withProcessors(p("A", "B").claiming(), q("A")).compile(X));
  private static final CompilationSteps IDLE = that(JAVAC.withProcessors(p("C")).compile(X));
  private static final CompilationSteps BROKEN =
      that(
          JAVAC
              .withProcessors(
                  p().first(t -> t.say(ERROR, "bad thing", t.root())),
                  p().first(t -> t.say(ERROR, "bad luck")))
              .compile(X));
  private static final CompilationSteps UNPARSED =
      that(JAVAC.withProcessors(p()).compile(Source.of("class X { int }")));

  final List<Case> all = new ArrayList<>();

  AssertionCases() {
    outcomes();
    messages();
    narrowedMessages();
    outputs();
    files();
    rounds();
    processors();
    claims();
    audits();
    builds();
  }

  static Compilation busy(TestCompiler compiler) {
    Scripted.Script write =
        t -> {
          t.source("demo.G", G, t.root());
          t.resource(
              "META-INF/services/java.lang.Runnable", "# all\r\ndemo.G # one\r\n\r\ndemo.H\r\n");
          Throwable unused = catchThrowable(() -> t.source("demo.G", ""));
        };
    return compiler
        .withProcessors(
            p("A").claiming().first(write),
            q("B")
                .first(t -> t.say(WARNING, "careful\nnow", t.root()))
                .last(t -> t.say(NOTE, "all done")),
            r("A"))
        .compile(X);
  }

  private void outcomes() {
    passes(BUSY.succeeded());
    fails(
        BROKEN.succeeded(),
        "Expected the compilation to succeed, but it failed:\n  demo/X.java:3: error: bad thing\n      class X {}");
    passes(QUIET.succeededWithoutWarnings());
    fails(
        BUSY.succeededWithoutWarnings(),
        "Expected no warning, but there was at least one:\n  demo/X.java:3: warning: careful");
    fails(BROKEN.succeededWithoutWarnings(), "to succeed, but it failed");
    passes(BROKEN.failed());
    fails(BUSY.failed(), "Expected the compilation to fail, but it succeeded.");
    passes(BROKEN.despiteFailure());
    fails(BUSY.despiteFailure(), "Expected the compilation to fail, but it succeeded.");
    String check =
        "class C { @dev.ringside.FixtureCheck static void sums() { assert 1 + 1 == %d; } }";
    passes(that(JAVAC.compile(Source.of(check.formatted(2)))).passesFixtureChecks());
    fails(
        that(JAVAC.compile(Source.of(check.formatted(3)))).passesFixtureChecks(),
        "The check C.sums failed: java.lang.AssertionError");
    fails(BUSY.passesFixtureChecks(), "Expected a check to run, but no compiled method has");
    passes(BUSY.calledAProcessor());
    fails(
        IDLE.calledAProcessor(),
        "but none was.\nNo annotation matched what P supports: " + Marks.named("C"));
    fails(
        that(JAVAC.withProcessors(p().supporting("A")).compile(X)).calledAProcessor(),
        "supports: A. Did you mean " + Marks.named("A"));
    fails(
        that(JAVAC.withProcessors(p().supporting()).compile(X)).calledAProcessor(),
        "P supports no annotation.");
    fails(that(JAVAC.compile(X)).calledAProcessor(), "The compilation had no processors.");
    passes(QUIET.hadNoRefusedCalls());
    fails(
        BUSY.hadNoRefusedCalls(),
        "to refuse no call, but P called createSourceFile(demo.G) in round 1");
    passes(BUSY.hadRefusedCallContaining("demo.G"));
    fails(
        BUSY.hadRefusedCallContaining("demo.H"), "but the Filer refused createSourceFile(demo.G)");
  }

  private void messages() {
    passes(BROKEN.hadErrorCount(2));
    fails(BROKEN.hadErrorCount(1), "Expected 1 error, but found 2.");
    passes(BUSY.hadWarningCount(1));
    fails(BUSY.hadWarningCount(2), "Expected 2 warnings, but found 1.");
    passes(BUSY.hadNoteCount(1));
    fails(BUSY.hadNoteCount(0), "Expected 0 notes, but found 1.");
    passes(BROKEN.hadError());
    fails(QUIET.hadError(), "but there was none of that kind.");
    passes(BROKEN.hadErrorContaining("bad thing"));
    fails(BROKEN.hadErrorContaining("other"), "containing \"other\", but found only:");
    passes(BROKEN.hadErrorContainingMatch("bad."));
    fails(BROKEN.hadErrorContainingMatch("^x"), "matching /^x/, but found only:");
    passes(BROKEN.hadErrorContainingMatch(Pattern.compile("bad.")));
    fails(BROKEN.hadErrorContainingMatch(Pattern.compile("^x")), "matching /^x/");
    passes(BUSY.hadWarning());
    fails(QUIET.hadWarning(), "but there was none of that kind.");
    passes(BUSY.hadWarningContaining("careful now"));
    fails(BUSY.hadWarningContaining("other"), "containing \"other\", but found only:");
    passes(BUSY.hadWarningContainingMatch("car."));
    fails(BUSY.hadWarningContainingMatch("^x"), "matching /^x/, but found only:");
    passes(BUSY.hadWarningContainingMatch(Pattern.compile("car.")));
    fails(BUSY.hadWarningContainingMatch(Pattern.compile("^x")), "matching /^x/");
    passes(BUSY.hadNote());
    fails(QUIET.hadNote(), "but there was none of that kind.");
    passes(BUSY.hadNoteContaining("done"));
    fails(BUSY.hadNoteContaining("other"), "containing \"other\", but found only:");
    passes(BUSY.hadNoteContainingMatch("don."));
    fails(BUSY.hadNoteContainingMatch("^x"), "matching /^x/, but found only:");
    passes(BUSY.hadNoteContainingMatch(Pattern.compile("don.")));
    fails(BUSY.hadNoteContainingMatch(Pattern.compile("^x")), "matching /^x/");
    fails(BUSY.hadWarningContaining("done"), "Expected a warning containing \"done\"");
    passes(BUSY.hadNoMessageContaining("other"));
    fails(
        BUSY.hadNoMessageContaining("done"),
        "Expected no message containing \"done\", but found:\n  note: all done");
    passes(BROKEN.hadExactlyMessages("error: bad", "error: thing"));
    fails(
        BROKEN.hadExactlyMessages("error: thing", "error: thing"),
        "Missing: an error containing \"thing\"\nUnexpected: error: bad luck");
    fails(BUSY.hadExactlyMessages("warning: careful"), "Unexpected: note: all done");
    passes(QUIET.matchesMarkers());
    fails(BUSY.matchesMarkers(), "Unexpected: demo/X.java:3: warning: careful");
  }

  private void narrowedMessages() {
    MessagesSteps warning = BUSY.hadWarning();
    passes(warning.containing("now"));
    fails(warning.containing("then"), "Expected a warning containing \"then\"");
    passes(warning.withCode("compiler.warn.proc.messager"));
    fails(warning.withCode("x"), "(code compiler.warn.proc.messager)");
    passes(warning.from(Q.class));
    fails(warning.from(P.class), "Expected a warning from P, but found only:");
    passes(warning.from("Q"));
    fails(warning.from("S"), "There is no processor S");
    passes(warning.inRound(1));
    fails(warning.inRound(2), "(round 1)");
    fails(warning.inRound(9), "There is no round 9");
    passes(warning.inFile("X.java"));
    fails(warning.inFile("o/X.java"), "Expected a warning in o/X.java");
    passes(warning.inFile(X));
    fails(warning.inFile(Source.of(G)), "in demo/G.java");
    passes(warning.inFile(fileObject(X.text())));
    fails(warning.inFile(fileObject(G)), "in demo/G.java");
    passes(warning.onLine(3));
    fails(warning.onLine(2), "on line 2, but found only:\n  demo/X.java:3");
    passes(warning.onLineContaining("class X"));
    fails(warning.onLineContaining("@A"), "on a line containing \"@A\"");
    passes(warning.atColumn(1));
    fails(warning.atColumn(2), "(column 1)");
    passes(BUSY.hadNote().withoutPosition());
    fails(warning.withoutPosition(), "Expected a warning without a position");
    passes(BROKEN.hadError().times(2));
    fails(BROKEN.hadError().times(1), "Expected an error 1 time, but found 2:");
    fails(
        BROKEN.hadErrorContaining("luck").onLine(3),
        "Expected an error containing \"luck\" on line 3");
    CompilationSteps silenced =
        that(
            JAVAC
                .withOptions("-nowarn", "-Werror")
                .withProcessors(p().first(t -> t.say(ERROR, "no")), q())
                .compile(X));
    fails(silenced.hadError().from("P"), "Cannot tell which processor reported what");
    fails(silenced.hadError().inRound(1), "Cannot tell which processor reported what");
    fails(silenced.processor("P").reportedNothing(), "Cannot tell which processor reported what");
  }

  private void outputs() {
    String services = "META-INF/services/java.lang.Runnable";
    passes(BUSY.generatedSource("demo.G"));
    fails(
        BUSY.generatedSource("G"),
        "Expected the source G to be generated, but it was not. Did you mean demo.G?");
    fails(BUSY.generatedSource(services), "but it was not.");
    passes(BUSY.generatedFile(services));
    fails(BUSY.generatedFile("demo/X.class"), "it is among Compilation.classFiles()");
    passes(BUSY.generatedFile(SOURCE_OUTPUT, "demo/G.java"));
    fails(
        BUSY.generatedFile(CLASS_OUTPUT, "demo/G.java"),
        "stands for a resource in CLASS_OUTPUT, but P wrote a source from createSourceFile");
    passes(BUSY.generatedFile(SOURCE_OUTPUT, "demo", "G.java"));
    fails(BUSY.generatedFile(SOURCE_OUTPUT, "", "G.java"), "Did you mean demo/G.java?");
    passes(BUSY.generatedExactly("demo.G", services));
    fails(BUSY.generatedExactly("demo/G.java"), "Unexpected: " + services);
    fails(BUSY.generatedExactly("demo.G", services, "demo.H"), "Missing: demo.H");
    fails(BUSY.generatedNothing(), "to generate nothing, but it generated demo/G.java");
    passes(BUSY.round(1).generatedExactly("demo.G", services));
    fails(BUSY.round(1).generatedExactly("demo/G.java"), "Unexpected: " + services);
    fails(BUSY.round(1).generatedExactly("demo.G", services, "demo.H"), "Missing: demo.H");
    fails(BUSY.round(1).generatedNothing(), "to generate nothing, but it generated demo/G.java");
    passes(BUSY.processor(P.class).generatedExactly("demo.G", services));
    fails(BUSY.processor(P.class).generatedExactly("demo/G.java"), "Unexpected: " + services);
    fails(
        BUSY.processor(P.class).generatedExactly("demo.G", services, "demo.H"), "Missing: demo.H");
    fails(
        BUSY.processor(P.class).generatedNothing(),
        "to generate nothing, but it generated demo/G.java");
    passes(QUIET.generatedNothing());
    passes(BUSY.round(2).generatedNothing());
    passes(BUSY.processor(Q.class).generatedNothing());
    fails(BUSY.processor(R.class).generatedNothing(), "but it was never called");
    for (String name : List.of("demo.G", "G", "G.java", "demo/G.java")) {
      passes(BUSY.didNotGenerate("demo.H"));
      fails(BUSY.didNotGenerate(name), "not to be generated, but P created demo/G.java in round 1");
    }
    Source provider = Source.of("public class Job implements Runnable { public void run() {} }");
    CompilationSteps serving =
        that(
            JAVAC
                .withProcessors(p().first(t -> t.resource(services, "# all\r\nJob # one\r\n\r\n")))
                .compile(provider));
    passes(serving.generatedService(Runnable.class, "Job"));
    fails(
        BUSY.generatedService(Runnable.class, "demo.H", "demo.G"),
        "ServiceLoader rejects demo.G: it is no subtype of java.lang.Runnable");
    fails(
        BUSY.generatedService(Runnable.class, "demo.G"),
        "to list exactly demo.G, but it lists demo.G, demo.H");
    passes(serving.generatedService("java.lang.Runnable", "Job"));
    fails(
        BUSY.generatedService("java.lang.Runnable", "demo.G"),
        "to list exactly demo.G, but it lists demo.G, demo.H");
    CompilationSteps unclosed =
        that(JAVAC.withProcessors(p().first(t -> t.filer().createSourceFile("G"))).compile(X));
    fails(unclosed.generatedSource("G"), "P created G.java in round 1 and never closed it");
    fails(unclosed.generatedExactly("G"), "never closed it");
    fails(unclosed.matchesGoldenFolder("golden/busy"), "never closed it");
    Scripted.Script twice =
        t -> {
          for (StandardLocation location : List.of(SOURCE_OUTPUT, CLASS_OUTPUT)) {
            t.filer().createResource(location, "", "a").openWriter().close();
          }
        };
    CompilationSteps doubled = that(JAVAC.withProcessors(p().first(twice)).compile(X));
    passes(doubled.generatedExactly("a", "@source-output/a"));
    fails(doubled.generatedExactly("a"), "Unexpected: @source-output/a");
    // Below a file, so that not even a stray update can create it.
    String none = "golden/busy/demo/G.java/none";
    passes(BUSY.matchesGoldenFolder("golden/busy"));
    fails(BUSY.matchesGoldenFolder(none), "but there is no such folder");
    passes(BUSY.matchesGoldenFolder("golden/busy", SourceComparison.standard()));
    fails(BUSY.matchesGoldenFolder(none, SourceComparison.standard()), "no such folder");
    Path resources = Path.of("src/test/resources");
    passes(BUSY.matchesGoldenFolder(resources.resolve("golden/busy"), SourceComparison.standard()));
    fails(
        BUSY.matchesGoldenFolder(resources.resolve(none), SourceComparison.standard()),
        "no such folder");
  }

  private void files() {
    GeneratedFileSteps file = BUSY.generatedSource("demo.G");
    String reflowed = G.replace(" ", "\n");
    String retyped = G.replace("int b", "long b");
    String withoutA = G.replace("int a;", "");
    String withC = G.replace("int a", "int c");
    String differs =
        "Expected demo/G.java, from P in round 1, to be equivalent to the expected source.\nG > b: differs";
    passes(file.isEquivalentTo(reflowed));
    fails(file.isEquivalentTo(retyped), differs);
    passes(file.containsElementsIn(withoutA));
    fails(file.containsElementsIn(withC), "G > c: missing");
    passes(file.isEquivalentTo(Source.of(reflowed)));
    fails(file.isEquivalentTo(Source.of(retyped)), differs);
    passes(file.containsElementsIn(Source.of(withoutA)));
    fails(file.containsElementsIn(Source.of(withC)), "G > c: missing");
    passes(file.isEquivalentTo(fileObject(reflowed)));
    fails(file.isEquivalentTo(fileObject(retyped)), differs);
    passes(file.containsElementsIn(fileObject(withoutA)));
    fails(file.containsElementsIn(fileObject(withC)), "G > c: missing");
    String swapped = "package demo; class G { int b; int a; }";
    passes(file.using(SourceComparison.standard().ignoringMemberOrder()).isEquivalentTo(swapped));
    fails(file.isEquivalentTo(swapped), "is in another place");
    passes(file.containsMembers("int b;"));
    fails(file.containsMembers("int c;"), "to contain the expected members.\nG > c: missing");
    passes(file.hasText(G));
    fails(file.hasText(G.replace("; ", ";  ")), "differs only in blanks");
    passes(file.hasBytes(G.getBytes(UTF_8)));
    fails(
        file.hasBytes((G + "é").getBytes(UTF_8)),
        "it differs at byte 39.\n  expected |  G { int a; int b; }\\xc3\\xa9");
    GeneratedFileSteps services = BUSY.generatedFile("META-INF/services/java.lang.Runnable");
    passes(services.text().contains("# all\ndemo.G"));
    fails(services.text().contains("demo.I"), "demo.I");
    passes(file.wasGeneratedBy(P.class));
    fails(
        file.wasGeneratedBy(Q.class), "to be generated by Q, but P created demo/G.java in round 1");
    passes(file.wasGeneratedBy("P"));
    fails(file.wasGeneratedBy("Q"), "to be generated by Q");
    passes(file.wasCreatedInRound(1));
    fails(file.wasCreatedInRound(2), "to be created in round 2, but P created");
    passes(file.wasClosedInRound(1));
    fails(file.wasClosedInRound(2), "to be closed in round 2, but that was in round 1");
    passes(file.hasOrigins("demo.X"));
    fails(file.hasOrigins("demo.Y"), "to have the originating elements demo.Y, but it has demo.X");
    fails(UNWRAPPED.generatedSource("demo.G").hasOrigins(), "withWrappedEnvironment()");
    fails(UNWRAPPED.hadNoRefusedCalls(), "withWrappedEnvironment()");
  }

  private void rounds() {
    passes(BUSY.hadRoundCount(3));
    fails(BUSY.hadRoundCount(2), "Expected 2 rounds, but there were 3.");
    passes(BUSY.round(3));
    fails(BUSY.round(4), "There is no round 4: the compilation had 3 rounds.");
    fails(BUSY.round(0), "counted from 1");
    passes(BUSY.lastRound());
    fails(UNPARSED.lastRound(), "the compilation had 0 rounds");
    RoundSteps first = BUSY.round(1);
    passes(first.hadRoots("demo.X"));
    fails(
        first.hadRoots("demo.G"), "Expected round 1 to have the roots demo.G, but it had demo.X.");
    passes(first.calledInOrder(P.class, Q.class));
    fails(first.calledInOrder(Q.class, P.class), "to call Q, then P, but it called P, then Q.");
    fails(first.calledInOrder(P.class), "to call P, but it called P, then Q.");
    passes(first.calledInOrder("P", "Q"));
    fails(first.calledInOrder("P", "Q", "R"), "P, which runs before it, claimed @A in round 1.");
    passes(IDLE.round(1).calledNobody());
    fails(first.calledNobody(), "to call nobody, but it called P, then Q");
    passes(first.leftUnclaimed(B.class));
    fails(first.leftUnclaimed(A.class), "to leave unclaimed @A, but it left @B.");
    passes(first.leftUnclaimed("B"));
    fails(first.leftUnclaimed("D"), "@D was present in no round");
    passes(QUIET.round(1).leftNothingUnclaimed());
    fails(first.leftNothingUnclaimed(), "but it left @B");
    passes(BUSY.lastRound().wasLast());
    fails(first.wasLast(), "Expected round 1 to be the last");
    passes(BROKEN.lastRound().hadErrorRaised(true));
    fails(BROKEN.lastRound().hadErrorRaised(false), "errorRaised() false, but it was true");
  }

  private void processors() {
    ProcessorSteps called = BUSY.processor(P.class);
    ProcessorSteps starved = BUSY.processor(R.class);
    ProcessorSteps unreached = QUIET.processor(Q.class);
    passes(QUIET.processor(Q.class));
    fails(QUIET.processor(R.class), "There is no processor " + R.class.getName());
    passes(BROKEN.processor("P#2"));
    fails(BROKEN.processor("P"), "There is more than one P. Name one of P#1, P#2.");
    passes(called.inRound(2));
    fails(called.inRound(4), "There is no round 4");
    passes(called.wasCalled());
    fails(
        starved.wasCalled(),
        "Expected R to be called, but it was never called.\nP, which runs before it, claimed @A in round 1.");
    fails(UNPARSED.processor("P").wasCalled(), "The compiler stopped before it reached P.");
    fails(
        starved.inRound(2).wasCalled(),
        "to be called in round 2, but it was not called.\nNo annotation matched");
    passes(starved.wasNeverCalled());
    fails(
        called.wasNeverCalled(),
        "Expected P never to be called, but it was called in rounds 1, 2, 3.");
    passes(called.wasCalledInRounds(1, 2, 3));
    fails(
        called.wasCalledInRounds(1, 2),
        "to be called in rounds 1, 2, but it was called in rounds 1, 2, 3");
    passes(starved.wasInitialized());
    fails(
        unreached.wasInitialized(),
        "Expected Q to be initialised, but it was not.\nP, which runs before it, claimed");
    passes(unreached.wasNeverInitialized());
    fails(starved.wasNeverInitialized(), "never to be initialised, but that happened in round 1");
    passes(called.returned(true, true, true));
    fails(called.returned(true), "to return true, but its calls gave true, true, true");
    passes(called.inRound(1).returned(true));
    fails(called.inRound(1).returned(false), "to return false in round 1, but its calls gave true");
    passes(called.alwaysReturned(true));
    fails(called.alwaysReturned(false), "always to return false");
    fails(starved.alwaysReturned(false), "but it was never called");
    fails(starved.returned(), "but it was never called");
    passes(called.reportedNothing());
    fails(
        BUSY.processor(Q.class).reportedNothing(), "to report nothing, but it reported 2 messages");
    fails(starved.reportedNothing(), "but it was never called");
  }

  private void claims() {
    ProcessorSteps claimer = BUSY.processor(P.class);
    ProcessorSteps watcher = BUSY.processor(Q.class);
    ProcessorSteps starved = BUSY.processor(R.class);
    ProcessorSteps greedy = QUIET.processor(P.class);
    // By class.
    passes(claimer.wasOffered(A.class));
    fails(
        claimer.wasOffered(B.class),
        "to be offered @B, but it was offered @A.\nIt does not support @B.");
    fails(
        starved.wasOffered(A.class),
        "Expected R to be offered @A, but it was never called.\nP, which runs before it, claimed @A in round 1.");
    passes(claimer.wasNotOffered(B.class));
    fails(claimer.wasNotOffered(A.class), "not to be offered @A, but it was offered @A");
    fails(claimer.wasNotOffered(C.class), "was present in no round");
    passes(claimer.claimed(A.class));
    fails(claimer.claimed(B.class), "to claim @B, but it claimed @A.");
    fails(
        watcher.claimed(B.class),
        "but it claimed nothing.\nIt was offered @B, and returned false.");
    passes(greedy.claimed(A.class));
    passes(claimer.claimedOnly(A.class));
    fails(greedy.claimedOnly(A.class), "to claim only @A, but it claimed @A, @B");
    passes(starved.wasStarvedBy(P.class));
    fails(
        starved.wasStarvedBy(Q.class),
        "to be starved by Q, but Q claimed nothing that it supports.");
    // By name.
    passes(claimer.wasOffered("A"));
    fails(
        claimer.wasOffered("@B"),
        "to be offered @B, but it was offered @A.\nIt does not support @B.");
    fails(
        starved.wasOffered("A"),
        "Expected R to be offered @A, but it was never called.\nP, which runs before it, claimed @A in round 1.");
    passes(claimer.wasNotOffered("@B"));
    fails(claimer.wasNotOffered("A"), "not to be offered @A, but it was offered @A");
    fails(claimer.wasNotOffered("C"), "was present in no round");
    passes(claimer.claimed("A"));
    fails(claimer.claimed("@B"), "to claim @B, but it claimed @A.");
    fails(watcher.claimed("@B"), "but it claimed nothing.\nIt was offered @B, and returned false.");
    passes(greedy.claimed("A"));
    passes(claimer.claimedOnly("A"));
    fails(greedy.claimedOnly("A"), "to claim only @A, but it claimed @A, @B");
    passes(starved.wasStarvedBy("P"));
    fails(starved.wasStarvedBy("Q"), "to be starved by Q, but Q claimed nothing that it supports.");
    passes(watcher.claimedNothing());
    fails(claimer.claimedNothing(), "to claim nothing, but it claimed @A");
    fails(starved.claimedNothing(), "but it was never called");
    passes(watcher.wasNotStarved());
    fails(starved.wasNotStarved(), "not to be starved, but it was.\nP, which runs before it");
    passes(starved.inRound(2).wasNotStarved());
    ProcessorSteps namesakes =
        that(JAVAC.withProcessors(p()).compile(marked("@A @X.A class X { @interface A {} }")))
            .processor("P");
    passes(namesakes.wasOffered("X.A"));
    fails(namesakes.wasOffered("A"), "@A is ambiguous");
  }

  private void builds() {
    Source one = Scripted.marked("@A class One {}");
    Source two = Scripted.marked("@A class Two {}");
    Source edited = Scripted.marked("@A class One { int size; }");
    TestCompiler forgetting = JAVAC.withProcessors(Rebuilding.Forgetting::new);
    Build first = Build.with(BuildTool.GRADLE, forgetting).of(one, two);
    BuildSteps second = that(first.editing(edited).rebuild());
    BuildSteps broken =
        that(first.editing(Scripted.marked("@A class One { Gone gone; }")).rebuild());
    passes(
        second
            .matchesACleanBuild()
            .wasIncremental()
            .recompiledExactly("One.java")
            .reprocessedExactly("Two"));
    passes(that(first.rebuild()).recompiledNothing());
    passes(broken.failsLikeACleanBuild());
    fails(
        that(Build.with(BuildTool.IDE, forgetting).of(one, two).editing(edited).rebuild())
            .matchesACleanBuild(),
        "Expected IntelliJ's step 1 (edit One.java) to match a clean build.\n\nindex.txt is different.");
    fails(broken.matchesACleanBuild(), "but both fail, which leaves no output to compare");
    fails(
        that(Build.with(BuildTool.MAVEN, JAVAC.withProcessors(() -> p("C"))).of(one).rebuild())
            .matchesACleanBuild(),
        "but no build called a processor");
    fails(that(first).matchesACleanBuild(), "but it is one itself, so that says nothing");
    fails(that(first).failsLikeACleanBuild(), "but it is one itself, so that says nothing");
    fails(
        that(first.editing(Source.at("One.java", "clas One {}")).rebuild()).failsLikeACleanBuild(),
        "but that fails without calling a processor");
    fails(second.failsLikeACleanBuild(), "to fail like a clean build, but a clean build succeeds.");
    fails(
        second.recompiledExactly("Two.java"),
        "to recompile exactly Two.java.\nMissing: Two.java\nUnexpected: One.java");
    fails(second.recompiledNothing(), "to recompile nothing.\nUnexpected: One.java");
    fails(
        second.reprocessedExactly("One", "Two"),
        "to process the class files of exactly One, Two.\nMissing: One");
    fails(
        that(first).wasIncremental(), "but it was a full build, since there is no earlier build.");

    // It counts its roots, which only a clean build has all of.
    TestCompiler counting =
        JAVAC.withProcessors(() ->
            p("A")
                .first(t -> {
                  int roots = t.round().getRootElements().size();
                  if (roots != 2) {
                    t.say(ERROR, roots + " roots");
                  }
                }));
    Build pair = Build.with(BuildTool.IDE, counting).of(one, two);
    Source three = Scripted.marked("@A class Three {}");
    BuildSteps onlyCleanFails = that(pair.editing(edited).adding(three).rebuild());
    fails(
        that(pair.editing(edited).rebuild()).matchesACleanBuild(),
        "but it failed, and a clean build succeeds");
    fails(onlyCleanFails.matchesACleanBuild(), "but it succeeded, and a clean build fails");
    fails(onlyCleanFails.failsLikeACleanBuild(), "but it succeeded. A clean build fails");
    fails(
        that(pair.adding(three).rebuild()).failsLikeACleanBuild(),
        "but it has an error of its own");
  }

  private void audits() {
    AuditSteps clean =
        that(
            Audit.of(JAVAC.withProcessors(Scripted::p), X)
                .only(Check.RERUN, Check.SOURCE_ORDER)
                .run());
    AuditSteps faulty =
        that(Audit.of(JAVAC.withProcessors(() -> p().claiming()), X).only(Check.STARVATION).run());
    passes(clean.hasNoFindings());
    fails(faulty.hasNoFindings(), "Expected the audit to find nothing.\n\nAudit: 1 finding");
    fails(
        that(Audit.of(JAVAC.withProcessors(() -> p("C")), X).run()).hasNoFindings(),
        "not one check could run");
    passes(clean.passed(Check.RERUN));
    fails(clean.passed(Check.SOURCE_ORDER), "Not run: SOURCE_ORDER: there is only one source");
    passes(faulty.hasFindingsFrom(Check.STARVATION));
    fails(
        faulty.hasFindingsFrom(Check.RERUN),
        "Expected findings from RERUN, but they came from STARVATION.");
  }

  private static JavaFileObject fileObject(String code) {
    return new SimpleJavaFileObject(
        URI.create(Source.of(code).path()), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getCharContent(boolean ignoreEncodingErrors) {
        return code;
      }
    };
  }

  private void passes(Steps steps) {
    all.add(new Case(steps.chain(), "", Chain.caller().getLineNumber()));
  }

  private void fails(Steps steps, String failure) {
    all.add(new Case(steps.chain(), failure, Chain.caller().getLineNumber()));
  }
}
