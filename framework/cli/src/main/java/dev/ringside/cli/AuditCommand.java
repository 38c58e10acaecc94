package dev.ringside.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.internal.failure.BrokenOutput;
import dev.ringside.internal.text.Phrases;
import dev.ringside.report.HtmlReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ringside audit}. */
@Command(
    name = "audit",
    description = "Compiles the sources under many variations, and reports the processors' faults.")
final class AuditCommand extends CompilingCommand {
  @Option(
      names = "--only",
      paramLabel = "CHECK",
      split = ",",
      description = "The checks to run, each of which must then apply: ${COMPLETION-CANDIDATES}.")
  List<Check> only = new ArrayList<>();

  @Option(
      names = "--waive",
      paramLabel = "CHECK",
      split = ",",
      description = "The checks to leave out.")
  List<Check> waived = new ArrayList<>();

  @Option(names = "--mask", paramLabel = "REGEX", description = "Text that may vary.")
  List<String> masks = new ArrayList<>();

  @Option(
      names = "--runtime-class-path",
      paramLabel = "PATH",
      description = "All that the processors' users have, which generated code may need.")
  List<String> runtimeClassPath = new ArrayList<>();

  @Option(
      names = "--java-lang-neighbours",
      description = "Also tries neighbours that are named like types of java.lang.")
  boolean javaLangNeighbours;

  @Option(names = "--accepted", paramLabel = "FILE", description = "The findings that may pass.")
  @Nullable Path accepted;

  @Option(names = "--accept", description = "Writes today's findings into that file.")
  boolean accepts;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "This audit's heading in that file. By default the path to the sources.")
  @Nullable String name;

  @Option(
      names = "--save-cases",
      paramLabel = "FOLDER",
      description = "Saves the input of each new finding as a case in this folder.")
  @Nullable Path cases;

  @Override
  void check(Inputs inputs) {
    if (accepted == null && (accepts || name != null)) {
      throw new IllegalArgumentException(
          (accepts ? "--accept" : "--name") + " needs a file. Name it with --accepted.");
    } else if (accepted != null && accepts) {
      inputs.requireOutside(accepted, "--accepted");
    } else if (accepted != null && !Files.exists(accepted)) {
      throw new IllegalArgumentException(
          "There is no file " + accepted.toAbsolutePath() + ". Add --accept to write it.");
    }
    for (String mask : masks) {
      try {
        Pattern _ = Pattern.compile(mask);
      } catch (PatternSyntaxException e) {
        throw new IllegalArgumentException(
            "--mask " + mask + " is no regular expression: " + e.getDescription() + ".", e);
      }
    }
    if (cases != null) {
      inputs.requireOutside(cases, "--save-cases");
    }
    if (!Collections.disjoint(only, waived)) {
      throw new IllegalArgumentException(
          "--only and --waive name the same check. Keep one of them.");
    } else if (waived.containsAll(List.of(Check.values()))) {
      throw new IllegalArgumentException("--waive leaves no check to run.");
    }
  }

  @Override
  Result run(TestCompiler compiler, Inputs inputs, List<Source> sources, Progress progress) {
    Audit audit = configured(Audit.of(compiler, sources), inputs);
    Compilation plain = compiler.compile(sources);
    if (BrokenOutput.isAllThatFails(plain)) {
      return problem(Main.FINDINGS, "The generated code does not compile.", plain);
    } else if (!plain.succeeded()) {
      return problem(
          Main.MISUSE, "The sources do not compile, so there is nothing to audit.", plain);
    } else if (!plain.calledAProcessor()) {
      List<String> lines = new ArrayList<>(notesOnDiscovery(plain));
      lines.addFirst("No processor was called, so there is nothing to audit.");
      return problem(Main.MISUSE, String.join("\n", lines), plain);
    }
    AuditReport report = audit.withProgress(check -> progress.begin("Checking " + check)).run();
    return resultOf(report);
  }

  private Result resultOf(AuditReport found) {
    List<Path> saved = new ArrayList<>();
    Path folder = cases;
    if (folder != null) {
      found.findings().forEach(finding -> saved.add(finding.saveAsCase(folder)));
    }
    AuditReport report = accepts ? found.accept() : found;
    Set<Check> demanded = new TreeSet<>(only);
    demanded.retainAll(report.notRun().keySet());
    String problem =
        report
            .objection()
            .orElse(demanded.isEmpty() ? "" : "Expected " + Phrases.list(demanded) + " to run.");
    List<String> lines = new ArrayList<>(List.of(report.toString()));
    saved.forEach(path -> lines.add("Saved as " + path));
    JsonObject json = Json.of(report);
    json.add("savedCases", Json.texts(saved));
    if (!problem.isEmpty()) {
      json.addProperty("problem", problem);
      boolean canBeAccepted = !report.findings().isEmpty() || !report.gone().isEmpty();
      lines.add(
          "\n"
              + problem
              + (accepted != null && canBeAccepted ? " --accept updates that file." : ""));
    }
    return new Result(
        problem.isEmpty() ? Main.FINE : Main.FINDINGS,
        String.join("\n", lines),
        json,
        HtmlReport.of(report.baseline()).withAudit(report));
  }

  private Audit configured(Audit plain, Inputs inputs) {
    Audit audit = plain.waiving(waived.toArray(Check[]::new)).masking(masks.toArray(String[]::new));
    if (!only.isEmpty()) {
      audit = audit.only(only.getFirst(), only.toArray(Check[]::new));
    }
    if (!runtimeClassPath.isEmpty()) {
      audit =
          audit.withRuntimeClassPath(SearchPath.entriesOf(runtimeClassPath).toArray(Path[]::new));
    }
    if (javaLangNeighbours) {
      audit = audit.withJavaLangNeighbours();
    }
    return accepted == null
        ? audit
        : audit.accepting(accepted, name == null ? nameOf(inputs, accepted) : name);
  }

  /** As seen from the file, so that it is the same in each checkout and from each folder. */
  private static String nameOf(Inputs inputs, Path file) {
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    return inputs.paths().stream()
        .map(path -> folder.relativize(path.toAbsolutePath().normalize()).toString())
        .map(path -> path.isEmpty() ? "." : path.replace(File.separatorChar, '/'))
        .sorted()
        .collect(joining(", "));
  }
}
