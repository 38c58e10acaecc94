package dev.ringside.internal.expect;

import dev.ringside.internal.failure.Quotes;
import dev.ringside.internal.failure.Unmet;
import dev.ringside.internal.golden.GoldenCheck;
import dev.ringside.internal.golden.GoldenFolder;
import dev.ringside.internal.markers.Markers;
import dev.ringside.internal.markers.MessageList;
import dev.ringside.internal.markers.MessageText;
import dev.ringside.internal.markers.Severity;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.internal.scope.UpdateBar;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.RefusedCall;
import dev.ringside.result.Skip;
import dev.ringside.source.SourceComparison;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.tools.JavaFileManager.Location;

/** What a test can expect of a whole compilation, and the way to its parts. */
public final class CompilationExpectation {
  private final Compilation compilation;
  private final Lookup lookup;
  private final FileSet files;
  private final Premises premises;

  public CompilationExpectation(Compilation compilation) {
    this(new Premises(compilation, false));
  }

  private CompilationExpectation(Premises premises) {
    this.compilation = premises.compilation();
    this.premises = premises;
    this.lookup = new Lookup(compilation);
    this.files = new FileSet(premises, compilation.generatedFiles(), "the compilation");
  }

  public Compilation compilation() {
    return compilation;
  }

  /** Whether this run rewrites golden folders instead of comparing with them. */
  public static boolean updatesGoldenFolders() {
    return UpdateBar.updatesAreOn();
  }

  public void succeeded() {
    if (!compilation.succeeded()) {
      throw unmet(
          Quotes.aboutGeneratedCode(compilation)
              + "Expected the compilation to succeed, but it failed"
              + first(Severity.ERROR));
    }
  }

  public void succeededWithoutWarnings() {
    succeeded();
    if (compilation.messages().stream().anyMatch(Message::isWarning)) {
      throw unmet("Expected no warning, but there was at least one" + first(Severity.WARNING));
    }
  }

  public void failed() {
    if (compilation.succeeded()) {
      throw unmet("Expected the compilation to fail, but it succeeded.");
    }
  }

  public CompilationExpectation despiteFailure() {
    failed();
    return new CompilationExpectation(new Premises(compilation, true));
  }

  public void hadMessageCount(Severity severity, int count) {
    long actual = compilation.messages().stream().filter(severity::includes).count();
    if (actual != count) {
      throw unmet(
          "Expected " + Phrases.count(count, severity.toString()) + ", but found " + actual + ".");
    }
    if (count == 0) {
      premises.requireRounds("no " + severity);
    }
  }

  public MessageExpectation had(Severity severity) {
    return MessageExpectation.of(compilation, severity);
  }

  public void hadNoMessageContaining(String text) {
    MessageExpectation.requireText(text);
    for (Message message : compilation.messages()) {
      if (MessageText.contains(message, text)) {
        throw unmet(
            "Expected no message containing \""
                + text
                + "\", but found:\n"
                + Quotes.message(message));
      }
    }
    premises.requireRounds("no message containing \"" + text + "\"");
  }

  public void hadExactlyMessages(String... expected) {
    Lookup.requireSome(expected, "message");
    new MessageList(compilation).requireExactly(expected);
  }

  public void matchesMarkers() {
    new MessageList(compilation).requireMarked();
  }

  public void matchesMarkersUpToACrash() {
    new MessageList(compilation).requireMarkedUpToACrash();
  }

  public boolean hasMarkers() {
    return Markers.areIn(compilation);
  }

  /** Whether the sources have an error marker, and so say that the compilation must fail. */
  public boolean marksAnError() {
    return Markers.markAnError(compilation);
  }

  public FileExpectation generatedSource(String type) {
    return files.source(type);
  }

  public FileExpectation generatedFile(String path) {
    return files.file(path);
  }

  public FileExpectation generatedFile(Location location, String path) {
    return files.file(location, path);
  }

  public FileExpectation generatedFile(Location location, String packageName, String name) {
    return files.file(
        location, packageName.isEmpty() ? name : packageName.replace('.', '/') + "/" + name);
  }

  public void generatedExactly(String... names) {
    files.requireExactly(names);
    requireNothingDeleted("exactly " + Phrases.list(List.of(names)) + " to be generated");
  }

  public void generatedNothing() {
    files.requireNone();
    requireNothingDeleted("nothing to be generated");
  }

  public void didNotGenerate(String name) {
    files.requireAbsent(name);
  }

  public void generatedService(String service, String... providers) {
    files.file("META-INF/services/" + service).listsProviders(service, providers);
  }

  public void matchesGoldenFolder(String resourceFolder) {
    matchesGoldenFolder(resourceFolder, TestScope.comparisonFor(compilation));
  }

  public void matchesGoldenFolder(String resourceFolder, SourceComparison comparison) {
    matches(GoldenFolder.named(resourceFolder), comparison);
  }

  public void matchesGoldenFolder(Path folder, SourceComparison comparison) {
    matches(GoldenFolder.at(folder), comparison);
  }

  public void hadRoundCount(int count) {
    if (compilation.rounds().size() != count) {
      throw unmet(
          "Expected "
              + Phrases.count(count, "round")
              + ", but there "
              + (compilation.rounds().size() == 1 ? "was " : "were ")
              + compilation.rounds().size()
              + ". The last round counts too.");
    }
  }

  public RoundExpectation round(int number) {
    return new RoundExpectation(premises, lookup.round(number));
  }

  public RoundExpectation lastRound() {
    return round(Math.max(1, compilation.rounds().size()));
  }

  public ProcessorExpectation processor(String name) {
    return new ProcessorExpectation(premises, lookup.processor(name), null);
  }

  public void calledAProcessor() {
    if (!compilation.calledAProcessor()) {
      throw unmet("Expected a processor to be called, but none was." + whyNobodyWasCalled());
    }
  }

  public void passesFixtureChecks() {
    new FixtureChecks(compilation).run();
  }

  public void hadNoRefusedCalls() {
    List<RefusedCall> refused = compilation.refusedCalls();
    if (!refused.isEmpty()) {
      throw unmet("Expected the Filer to refuse no call, but " + refused.get(0));
    }
    premises.requireProcessing("the Filer to refuse no call");
  }

  public void hadRefusedCallContaining(String text) {
    MessageExpectation.requireText(text);
    List<RefusedCall> refused = compilation.refusedCalls();
    if (refused.stream().noneMatch(call -> (call.call() + ": " + call.reason()).contains(text))) {
      throw unmet(
          "Expected a refused Filer call containing \""
              + text
              + "\", but the Filer refused "
              + Phrases.list(refused.stream().map(RefusedCall::call).toList())
              + ".");
    }
  }

  private void matches(GoldenFolder folder, SourceComparison comparison) {
    String expectation = "the golden files of " + folder;
    premises.requireNoUndeclaredFailure(expectation);
    if (compilation.processors().isEmpty()) {
      premises.requireProcessing(expectation);
    }
    premises.requireRounds(expectation);
    files.requireAllClosed();
    requireNothingDeleted(expectation);
    GoldenCheck.run(compilation, folder, comparison);
  }

  /** A deleted resource is missing from the jar, so it belongs to the whole output. */
  private void requireNothingDeleted(String expectation) {
    Set<String> deleted = new TreeSet<>(compilation.recording().deletedResources());
    if (!deleted.isEmpty()) {
      throw unmet(
          "Expected "
              + expectation
              + ", but a processor deleted the fixture's "
              + Phrases.list(deleted)
              + " from the class output.");
    }
  }

  private String whyNobodyWasCalled() {
    if (compilation.processorsUnderTest().isEmpty()) {
      return " The compilation had no processors.";
    }
    return compilation.neverCalled().stream()
        .map(this::explain)
        .collect(
            Collectors.joining(
                "\n",
                "\n",
                compilation.invocations().isEmpty()
                    ? ""
                    : "\nStubs and model tests do not count beside a real processor."));
  }

  private String explain(Skip skip) {
    return ProcessorExpectation.explain(compilation, skip);
  }

  private String first(Severity severity) {
    return Quotes.firstMessage(compilation, severity::includes);
  }

  private Unmet unmet(String message) {
    return new Unmet(message, compilation);
  }
}
