package dev.ringside.expect;

import dev.ringside.internal.base.Phrases;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.result.RefusedCall;
import dev.ringside.result.Skip;
import dev.ringside.source.SourceComparison;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.JavaFileManager.Location;

/** What a test can expect of a whole compilation, and the way to its parts. */
public final class CompilationExpectation {
  private final Compilation compilation;
  private final Lookup lookup;
  private final FileSet files;
  private boolean failureIsExpected;

  public CompilationExpectation(Compilation compilation) {
    this.compilation = compilation;
    this.lookup = new Lookup(compilation);
    this.files = new FileSet(compilation, compilation.generatedFiles(), "the compilation");
  }

  /** Whether this run rewrites golden folders instead of comparing with them. */
  public static boolean updatesGoldenFolders() {
    return Boolean.getBoolean("ringside.update");
  }

  public void succeeded() {
    if (!compilation.succeeded()) {
      throw unmet("Expected the compilation to succeed, but it failed" + first(Severity.ERROR));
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
    failureIsExpected = true;
  }

  public void hadMessageCount(Severity severity, int count) {
    long actual = compilation.messages().stream().filter(severity::includes).count();
    if (actual != count) {
      throw unmet(
          "Expected " + Phrases.count(count, severity.toString()) + ", but found " + actual + ".");
    }
  }

  public MessageExpectation had(Severity severity) {
    return MessageExpectation.of(compilation, severity);
  }

  public void hadNoMessageContaining(String text) {
    MessageExpectation.requireText(text);
    for (Message message : compilation.messages()) {
      if (MessageExpectation.contains(message, text)) {
        throw unmet("Expected no message containing \"" + text + "\", but found:\n  " + message);
      }
    }
  }

  public void hadExactlyMessages(String... expected) {
    new MessageList(compilation).requireExactly(expected);
  }

  public void matchesMarkers() {
    new MessageList(compilation).requireMarked();
  }

  public boolean hasMarkers() {
    return !Markers.in(compilation).isEmpty();
  }

  /** Whether the sources have an error marker, and so say that the compilation must fail. */
  public boolean marksAnError() {
    return Markers.in(compilation).stream().anyMatch(marker -> marker.severity() == Severity.ERROR);
  }

  public FileExpectation generatedSource(String type) {
    return files.source(type);
  }

  public FileExpectation generatedFile(String path) {
    return files.file(null, path);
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
  }

  public void generatedNothing() {
    files.requireNone();
  }

  public void didNotGenerate(String name) {
    files.requireAbsent(name);
  }

  public void generatedService(String service, String... providers) {
    files.file(null, "META-INF/services/" + service).listsProviders(providers);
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
    return new RoundExpectation(compilation, lookup.round(number));
  }

  public RoundExpectation lastRound() {
    return round(Math.max(1, compilation.rounds().size()));
  }

  public ProcessorExpectation processor(String name) {
    return new ProcessorExpectation(compilation, lookup.processor(name), null);
  }

  public void calledAProcessor() {
    if (!compilation.calledAProcessor()) {
      throw unmet("Expected a processor to be called, but none was." + whyNobodyWasCalled());
    }
  }

  public void hadNoRefusedCalls() {
    List<RefusedCall> refused = compilation.refusedCalls();
    if (!refused.isEmpty()) {
      throw unmet("Expected the Filer to refuse no call, but " + refused.get(0));
    }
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
    if (!compilation.succeeded() && !failureIsExpected) {
      if (!marksAnError()) {
        throw unmet(
            "Expected the golden files of "
                + folder
                + ", and left them alone, since the compilation failed"
                + first(Severity.ERROR)
                + "\nIf it is meant to fail, mark its errors or assert failed() first.");
      }
      matchesMarkers();
    }
    files.requireAllClosed();
    new GoldenCheck(compilation, folder, comparison).run();
  }

  private String whyNobodyWasCalled() {
    if (compilation.processors().isEmpty()) {
      return " The compilation had no processors.";
    }
    return compilation.neverCalled().stream()
        .map(this::explain)
        .collect(Collectors.joining("\n", "\n", ""));
  }

  private String explain(Skip skip) {
    return ProcessorExpectation.explain(compilation, skip);
  }

  private String first(Severity severity) {
    return compilation.messages().stream()
        .filter(severity::includes)
        .findFirst()
        .map(message -> ":\n" + MessageList.quote(message))
        .orElse(".");
  }

  private Unmet unmet(String message) {
    return new Unmet(message, compilation);
  }
}
