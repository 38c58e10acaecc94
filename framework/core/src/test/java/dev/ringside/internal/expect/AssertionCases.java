package dev.ringside.internal.expect;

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
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Marks.A;
import dev.ringside.testing.Marks.B;
import dev.ringside.testing.Marks.C;
import dev.ringside.testing.Scripted;
import dev.ringside.testing.Scripted.P;
import dev.ringside.testing.Scripted.Q;
import dev.ringside.testing.Scripted.R;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Every assertion, passing and failing, written once for both libraries. */
final class AssertionCases {
  /** The failure is empty for a chain that passes. */
  record Case(Chain chain, String failure) {
    @Override
    public String toString() {
      return (failure.isEmpty() ? "passes: " : "fails: ") + chain;
    }
  }

  private static final String G = "package demo; class G { int a; int b; }";
  private static final Source X =
      Source.of("package demo; " + Marks.IMPORT + "\n@A @B\nclass X {}");
  private static final TestCompiler JAVAC = TestCompiler.javac();

  /** P claims A and generates; Q sees B and talks; R is after A, and starves. */
  private static final Chain BUSY = Chain.of(busy(JAVAC.withWrappedEnvironment()));

  private static final Chain UNWRAPPED = Chain.of(busy(JAVAC));
  private static final Chain QUIET =
      Chain.of(
          JAVAC.withWrappedEnvironment().withProcessors(p("A", "B").claiming(), q("A")).compile(X));
  private static final Chain IDLE = Chain.of(JAVAC.withProcessors(p("C")).compile(X));
  private static final Chain BROKEN =
      Chain.of(
          JAVAC
              .withProcessors(
                  p().first(t -> t.say(ERROR, "bad thing", t.root())),
                  p().first(t -> t.say(ERROR, "bad luck")))
              .compile(X));
  private static final Chain UNPARSED =
      Chain.of(JAVAC.withProcessors(p()).compile(Source.of("class X { int }")));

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
    either(
        BUSY,
        BROKEN,
        "Expected the compilation to succeed, but it failed:\n  demo/X.java:3: error: bad thing\n      class X {}",
        "succeeded");
    either(
        QUIET,
        BUSY,
        "Expected no warning, but there was at least one:\n  demo/X.java:3: warning: careful",
        "succeededWithoutWarnings");
    fails(BROKEN.then("succeededWithoutWarnings"), "to succeed, but it failed");
    either(BROKEN, BUSY, "Expected the compilation to fail, but it succeeded.", "failed");
    either(BROKEN, BUSY, "Expected the compilation to fail, but it succeeded.", "despiteFailure");
    either(
        BUSY,
        IDLE,
        "but none was.\nNo annotation matched what P supports: " + Marks.named("C"),
        "calledAProcessor");
    fails(
        Chain.of(JAVAC.withProcessors(p().supporting("A")).compile(X)).then("calledAProcessor"),
        "supports: A. Did you mean " + Marks.named("A"));
    fails(
        Chain.of(JAVAC.withProcessors(p().supporting()).compile(X)).then("calledAProcessor"),
        "P supports no annotation.");
    fails(
        Chain.of(JAVAC.compile(X)).then("calledAProcessor"), "The compilation had no processors.");
    either(
        QUIET,
        BUSY,
        "to refuse no call, but P called createSourceFile(demo.G) in round 1",
        "hadNoRefusedCalls");
    vary(
        BUSY,
        "hadRefusedCallContaining",
        "demo.G",
        "demo.H",
        "but the Filer refused createSourceFile(demo.G)");
  }

  private void messages() {
    vary(BROKEN, "hadErrorCount", 2, 1, "Expected 1 error, but found 2.");
    vary(BUSY, "hadWarningCount", 1, 2, "Expected 2 warnings, but found 1.");
    vary(BUSY, "hadNoteCount", 1, 0, "Expected 0 notes, but found 1.");
    for (List<Object> kind :
        List.<List<Object>>of(
            List.of("Error", BROKEN, "bad thing"),
            List.of("Warning", BUSY, "careful now"),
            List.of("Note", BUSY, "done"))) {
      Chain chain = (Chain) kind.get(1);
      String had = "had" + kind.get(0);
      String regex = kind.get(2).toString().substring(0, 3) + ".";
      either(chain, QUIET, "but there was none of that kind.", had);
      vary(
          chain, had + "Containing", kind.get(2), "other", "containing \"other\", but found only:");
      vary(chain, had + "ContainingMatch", regex, "^x", "matching /^x/, but found only:");
      vary(
          chain,
          had + "ContainingMatch",
          Pattern.compile(regex),
          Pattern.compile("^x"),
          "matching /^x/");
    }
    fails(BUSY.then("hadWarningContaining", "done"), "Expected a warning containing \"done\"");
    vary(
        BUSY,
        "hadNoMessageContaining",
        "other",
        "done",
        "Expected no message containing \"done\", but found:\n  note: all done");
    passes(BROKEN.then("hadExactlyMessages", "error: bad", "error: thing"));
    fails(
        BROKEN.then("hadExactlyMessages", "error: thing", "error: thing"),
        "Missing: an error containing \"thing\"\nUnexpected: error: bad luck");
    fails(BUSY.then("hadExactlyMessages", "warning: careful"), "Unexpected: note: all done");
    either(QUIET, BUSY, "Unexpected: demo/X.java:3: warning: careful", "matchesMarkers");
  }

  private void narrowedMessages() {
    Chain warning = BUSY.then("hadWarning");
    vary(warning, "containing", "now", "then", "Expected a warning containing \"then\"");
    vary(
        warning,
        "withCode",
        "compiler.warn.proc.messager",
        "x",
        "(code compiler.warn.proc.messager)");
    vary(warning, "from", Q.class, P.class, "Expected a warning from P, but found only:");
    vary(warning, "from", "Q", "S", "There is no processor S");
    vary(warning, "inRound", 1, 2, "(round 1)");
    fails(warning.then("inRound", 9), "There is no round 9");
    vary(warning, "inFile", "X.java", "o/X.java", "Expected a warning in o/X.java");
    vary(warning, "inFile", X, Source.of(G), "in demo/G.java");
    vary(warning, "inFile", fileObject(X.text()), fileObject(G), "in demo/G.java");
    vary(warning, "onLine", 3, 2, "on line 2, but found only:\n  demo/X.java:3");
    vary(warning, "onLineContaining", "class X", "@A", "on a line containing \"@A\"");
    vary(warning, "atColumn", 1, 2, "(column 1)");
    either(
        BUSY.then("hadNote"), warning, "Expected a warning without a position", "withoutPosition");
    vary(BROKEN.then("hadError"), "times", 2, 1, "Expected an error 1 time, but found 2:");
    fails(
        BROKEN.then("hadErrorContaining", "luck").then("onLine", 3),
        "Expected an error containing \"luck\" on line 3");
    Chain silenced =
        Chain.of(
            JAVAC
                .withOptions("-nowarn", "-Werror")
                .withProcessors(p().first(t -> t.say(ERROR, "no")), q())
                .compile(X));
    fails(silenced.then("hadError").then("from", "P"), "Cannot tell which processor reported what");
    fails(
        silenced.then("hadError").then("inRound", 1), "Cannot tell which processor reported what");
    fails(
        silenced.then("processor", "P").then("reportedNothing"),
        "Cannot tell which processor reported what");
  }

  private void outputs() {
    String services = "META-INF/services/java.lang.Runnable";
    vary(
        BUSY,
        "generatedSource",
        "demo.G",
        "G",
        "Expected the source G to be generated, but it was not. Did you mean demo.G?");
    fails(BUSY.then("generatedSource", services), "but it was not.");
    vary(BUSY, "generatedFile", services, "demo/X.class", "it is among Compilation.classFiles()");
    passes(BUSY.then("generatedFile", SOURCE_OUTPUT, "demo/G.java"));
    fails(
        BUSY.then("generatedFile", CLASS_OUTPUT, "demo/G.java"),
        "stands for a resource in CLASS_OUTPUT, but P wrote a source from createSourceFile");
    passes(BUSY.then("generatedFile", SOURCE_OUTPUT, "demo", "G.java"));
    fails(BUSY.then("generatedFile", SOURCE_OUTPUT, "", "G.java"), "Did you mean demo/G.java?");
    for (Chain maker : List.of(BUSY, BUSY.then("round", 1), BUSY.then("processor", P.class))) {
      passes(maker.then("generatedExactly", "demo.G", services));
      fails(maker.then("generatedExactly", "demo/G.java"), "Unexpected: " + services);
      fails(maker.then("generatedExactly", "demo.G", services, "demo.H"), "Missing: demo.H");
      fails(maker.then("generatedNothing"), "to generate nothing, but it generated demo/G.java");
    }
    List.of(QUIET, BUSY.then("round", 2), BUSY.then("processor", Q.class))
        .forEach(chain -> passes(chain.then("generatedNothing")));
    fails(BUSY.then("processor", R.class).then("generatedNothing"), "but it was never called");
    for (String name : List.of("demo.G", "G", "G.java", "demo/G.java")) {
      vary(
          BUSY,
          "didNotGenerate",
          "demo.H",
          name,
          "not to be generated, but P created demo/G.java in round 1");
    }
    for (Object service : List.of(Runnable.class, "java.lang.Runnable")) {
      passes(BUSY.then("generatedService", service, "demo.H", "demo.G"));
      fails(
          BUSY.then("generatedService", service, "demo.G"),
          "to list exactly demo.G, but it lists demo.G, demo.H");
    }
    Chain unclosed =
        Chain.of(JAVAC.withProcessors(p().first(t -> t.filer().createSourceFile("G"))).compile(X));
    fails(unclosed.then("generatedSource", "G"), "P created G.java in round 1 and never closed it");
    fails(unclosed.then("generatedExactly", "G"), "never closed it");
    fails(unclosed.then("matchesGoldenFolder", "golden/busy"), "never closed it");
    Scripted.Script twice =
        t -> {
          for (StandardLocation location : List.of(SOURCE_OUTPUT, CLASS_OUTPUT)) {
            t.filer().createResource(location, "", "a").openWriter().close();
          }
        };
    Chain doubled = Chain.of(JAVAC.withProcessors(p().first(twice)).compile(X));
    passes(doubled.then("generatedExactly", "a", "@source-output/a"));
    fails(doubled.then("generatedExactly", "a"), "Unexpected: @source-output/a");
    // Below a file, so that not even a stray update can create it.
    String none = "golden/busy/demo/G.java/none";
    vary(BUSY, "matchesGoldenFolder", "golden/busy", none, "but there is no such folder");
    for (Function<String, Object> folder :
        List.<Function<String, Object>>of(name -> name, Path.of("src/test/resources")::resolve)) {
      passes(
          BUSY.then(
              "matchesGoldenFolder", folder.apply("golden/busy"), SourceComparison.standard()));
      fails(
          BUSY.then("matchesGoldenFolder", folder.apply(none), SourceComparison.standard()),
          "no such folder");
    }
  }

  private void files() {
    Chain file = BUSY.then("generatedSource", "demo.G");
    for (Function<String, Object> form :
        List.<Function<String, Object>>of(code -> code, Source::of, AssertionCases::fileObject)) {
      vary(
          file,
          "isEquivalentTo",
          form.apply(G.replace(" ", "\n")),
          form.apply(G.replace("int b", "long b")),
          "Expected demo/G.java, from P in round 1, to be equivalent to the expected source.\nG > b: differs");
      vary(
          file,
          "containsElementsIn",
          form.apply(G.replace("int a;", "")),
          form.apply(G.replace("int a", "int c")),
          "G > c: missing");
    }
    String swapped = "package demo; class G { int b; int a; }";
    passes(
        file.then("using", SourceComparison.standard().ignoringMemberOrder())
            .then("isEquivalentTo", swapped));
    fails(file.then("isEquivalentTo", swapped), "is in another place");
    vary(
        file,
        "containsMembers",
        "int b;",
        "int c;",
        "to contain the expected members.\nG > c: missing");
    vary(file, "hasText", G, G.replace("; ", ";  "), "differs only in blanks");
    vary(
        file,
        "hasBytes",
        G.getBytes(UTF_8),
        (G + "é").getBytes(UTF_8),
        "it differs at byte 39.\n  expected |  G { int a; int b; }\\xc3\\xa9");
    Chain services = BUSY.then("generatedFile", "META-INF/services/java.lang.Runnable");
    vary(services.then("text"), "contains", "# all\ndemo.G", "demo.I", "demo.I");
    vary(
        file,
        "wasGeneratedBy",
        P.class,
        Q.class,
        "to be generated by Q, but P created demo/G.java in round 1");
    vary(file, "wasGeneratedBy", "P", "Q", "to be generated by Q");
    vary(file, "wasCreatedInRound", 1, 2, "to be created in round 2, but P created");
    vary(file, "wasClosedInRound", 1, 2, "to be closed in round 2, but that was in round 1");
    vary(
        file,
        "hasOrigins",
        "demo.X",
        "demo.Y",
        "to have the originating elements demo.Y, but it has demo.X");
    fails(
        UNWRAPPED.then("generatedSource", "demo.G").then("hasOrigins"), "withWrappedEnvironment()");
    fails(UNWRAPPED.then("hadNoRefusedCalls"), "withWrappedEnvironment()");
  }

  private void rounds() {
    vary(BUSY, "hadRoundCount", 3, 2, "Expected 2 rounds, but there were 3.");
    vary(BUSY, "round", 3, 4, "There is no round 4: the compilation had 3 rounds.");
    fails(BUSY.then("round", 0), "counted from 1");
    either(BUSY, UNPARSED, "the compilation had 0 rounds", "lastRound");
    Chain first = BUSY.then("round", 1);
    vary(
        first,
        "hadRoots",
        "demo.X",
        "demo.G",
        "Expected round 1 to have the roots demo.G, but it had demo.X.");
    passes(first.then("calledInOrder", P.class, Q.class));
    fails(
        first.then("calledInOrder", Q.class, P.class),
        "to call Q, then P, but it called P, then Q.");
    fails(first.then("calledInOrder", P.class), "to call P, but it called P, then Q.");
    passes(first.then("calledInOrder", "P", "Q"));
    fails(
        first.then("calledInOrder", "P", "Q", "R"),
        "P, which runs before it, claimed @A in round 1.");
    either(IDLE.then("round", 1), first, "to call nobody, but it called P, then Q", "calledNobody");
    vary(first, "leftUnclaimed", B.class, A.class, "to leave unclaimed @A, but it left @B.");
    vary(first, "leftUnclaimed", "B", "D", "@D was present in no round");
    either(QUIET.then("round", 1), first, "but it left @B", "leftNothingUnclaimed");
    either(BUSY.then("lastRound"), first, "Expected round 1 to be the last", "wasLast");
    vary(
        BROKEN.then("lastRound"),
        "hadErrorRaised",
        true,
        false,
        "errorRaised() false, but it was true");
  }

  private void processors() {
    Chain called = BUSY.then("processor", P.class);
    Chain starved = BUSY.then("processor", R.class);
    Chain unreached = QUIET.then("processor", Q.class);
    vary(QUIET, "processor", Q.class, R.class, "There is no processor " + R.class.getName());
    vary(BROKEN, "processor", "P#2", "P", "There is more than one P. Name one of P#1, P#2.");
    vary(called, "inRound", 2, 4, "There is no round 4");
    either(
        called,
        starved,
        "Expected R to be called, but it was never called.\nP, which runs before it, claimed @A in round 1.",
        "wasCalled");
    fails(
        UNPARSED.then("processor", "P").then("wasCalled"),
        "The compiler stopped before it reached P.");
    fails(
        starved.then("inRound", 2).then("wasCalled"),
        "to be called in round 2, but it was not called.\nNo annotation matched");
    either(
        starved,
        called,
        "Expected P never to be called, but it was called in rounds 1, 2, 3.",
        "wasNeverCalled");
    passes(called.then("wasCalledInRounds", 1, 2, 3));
    fails(
        called.then("wasCalledInRounds", 1, 2),
        "to be called in rounds 1, 2, but it was called in rounds 1, 2, 3");
    either(
        starved,
        unreached,
        "Expected Q to be initialised, but it was not.\nP, which runs before it, claimed",
        "wasInitialized");
    either(
        unreached,
        starved,
        "never to be initialised, but that happened in round 1",
        "wasNeverInitialized");
    passes(called.then("returned", true, true, true));
    fails(called.then("returned", true), "to return true, but its calls gave true, true, true");
    vary(
        called.then("inRound", 1),
        "returned",
        true,
        false,
        "to return false in round 1, but its calls gave true");
    vary(called, "alwaysReturned", true, false, "always to return false");
    fails(starved.then("alwaysReturned", false), "but it was never called");
    fails(starved.then("returned"), "but it was never called");
    either(
        called,
        BUSY.then("processor", Q.class),
        "to report nothing, but it reported 2 messages",
        "reportedNothing");
    fails(starved.then("reportedNothing"), "but it was never called");
  }

  private void claims() {
    Chain claimer = BUSY.then("processor", P.class);
    Chain watcher = BUSY.then("processor", Q.class);
    Chain starved = BUSY.then("processor", R.class);
    Chain greedy = QUIET.then("processor", P.class);
    for (List<Object> names :
        List.<List<Object>>of(
            List.of(A.class, B.class, C.class, P.class, Q.class),
            List.of("A", "@B", "C", "P", "Q"))) {
      Object a = names.get(0);
      Object b = names.get(1);
      vary(
          claimer,
          "wasOffered",
          a,
          b,
          "to be offered @B, but it was offered @A.\nIt does not support @B.");
      fails(
          starved.then("wasOffered", a),
          "Expected R to be offered @A, but it was never called.\nP, which runs before it, claimed @A in round 1.");
      vary(claimer, "wasNotOffered", b, a, "not to be offered @A, but it was offered @A");
      fails(claimer.then("wasNotOffered", names.get(2)), "was present in no round");
      vary(claimer, "claimed", a, b, "to claim @B, but it claimed @A.");
      fails(
          watcher.then("claimed", b),
          "but it claimed nothing.\nIt was offered @B, and returned false.");
      passes(greedy.then("claimed", a));
      either(claimer, greedy, "to claim only @A, but it claimed @A, @B", "claimedOnly", a);
      vary(
          starved,
          "wasStarvedBy",
          names.get(3),
          names.get(4),
          "to be starved by Q, but Q claimed nothing that it supports.");
    }
    either(watcher, claimer, "to claim nothing, but it claimed @A", "claimedNothing");
    fails(starved.then("claimedNothing"), "but it was never called");
    either(
        watcher,
        starved,
        "not to be starved, but it was.\nP, which runs before it",
        "wasNotStarved");
    passes(starved.then("inRound", 2).then("wasNotStarved"));
    Chain namesakes =
        Chain.of(JAVAC.withProcessors(p()).compile(marked("@A @X.A class X { @interface A {} }")))
            .then("processor", "P");
    vary(namesakes, "wasOffered", "X.A", "A", "@A is ambiguous");
  }

  private void audits() {
    Chain clean =
        Chain.of(
            Audit.of(JAVAC.withProcessors(Scripted::p), X)
                .only(Check.RERUN, Check.SOURCE_ORDER)
                .run());
    Chain faulty =
        Chain.of(
            Audit.of(JAVAC.withProcessors(() -> p().claiming()), X).only(Check.STARVATION).run());
    either(
        clean, faulty, "Expected the audit to find nothing.\n\nAudit: 1 finding", "hasNoFindings");
    fails(
        Chain.of(Audit.of(JAVAC.withProcessors(() -> p("C")), X).run()).then("hasNoFindings"),
        "not one check could run");
    vary(
        clean,
        "passed",
        Check.RERUN,
        Check.SOURCE_ORDER,
        "Not run: SOURCE_ORDER: there is only one source");
    vary(
        faulty,
        "hasFindingsFrom",
        Check.STARVATION,
        Check.RERUN,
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

  private void vary(Chain chain, String method, Object good, Object bad, String failure) {
    passes(chain.then(method, good));
    fails(chain.then(method, bad), failure);
  }

  private void either(Chain good, Chain bad, String failure, String method, Object... arguments) {
    passes(good.then(method, arguments));
    fails(bad.then(method, arguments), failure);
  }

  private void passes(Chain chain) {
    all.add(new Case(chain, ""));
  }

  private void fails(Chain chain, String failure) {
    all.add(new Case(chain, failure));
  }
}
