package dev.ringside.cli;

import com.google.gson.JsonObject;
import dev.ringside.TestCompiler;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.result.ProcessorInfo;
import dev.ringside.result.Skip;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;

/** {@code ringside trace}. */
@Command(
    name = "trace",
    description = "Compiles the sources, and shows each round and why a processor is not called.")
final class TraceCommand extends CompilingCommand {
  @Override
  void check(Inputs inputs) {}

  @Override
  Result run(TestCompiler compiler, Inputs inputs, List<Source> sources, Progress progress) {
    Compilation compilation = compiler.compile(sources);
    List<String> notes = new ArrayList<>();
    compilation.neverCalled().forEach(skip -> notes.add(explained(skip, compilation)));
    notes.addAll(notesOnDiscovery(compilation));
    // Most jars hold processors that a project has no use for, which is no fault.
    boolean isFine =
        compilation.succeeded()
            && compilation.calledAProcessor()
            && compilation.neverCalled().stream().allMatch(skip -> skip.starvations().isEmpty());
    JsonObject json = new JsonObject();
    json.add("compilation", Json.of(compilation));
    json.add("notes", Json.texts(notes));
    return new Result(
        isFine ? Main.FINE : Main.FINDINGS,
        (compilation.transcript() + "\n\n" + String.join("\n", notes)).stripTrailing(),
        json,
        HtmlReport.of(compilation));
  }

  private static String explained(Skip skip, Compilation compilation) {
    ProcessorInfo processor = compilation.processors().get(skip.processorId().position() - 1);
    String start = skip.processorId() + " was never called";
    if (!skip.starvations().isEmpty()) {
      return start + ": " + skip.starvations().getFirst() + ".";
    }
    Set<String> supported = processor.supportedAnnotationTypes().orElse(Set.of());
    return skip.processorId()
        + " was "
        + skip.explanation()
        + "."
        + (supported.isEmpty() ? "" : " It supports " + String.join(", ", supported) + ".");
  }
}
