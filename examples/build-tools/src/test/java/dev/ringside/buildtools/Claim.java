package dev.ringside.buildtools;

import dev.ringside.audit.Audit;
import dev.ringside.audit.AuditReport;
import dev.ringside.audit.Check;
import dev.ringside.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What INCREMENTAL says of a processor, as steps that Gradle can take.
 *
 * @param isAccused whether the last step should recompile everything, or give a wrong output
 */
record Claim(Sequence sequence, boolean isAccused) {
  /** One for each finding, with the steps of its saved case; or one that all is well. */
  static List<Claim> about(String name, Setup setup, List<Source> files, Path cases)
      throws IOException {
    AuditReport report = Audit.of(setup.compiler(), files).only(Check.INCREMENTAL).run();
    if (report.passed().contains(Check.INCREMENTAL)) {
      return List.of(new Claim(new Sequence(name, setup, withAnEdit(files)), false));
    }
    List<Claim> claims = new ArrayList<>();
    for (Path saved : report.findings().stream().map(one -> one.saveAsCase(cases)).toList()) {
      claims.add(new Claim(new Sequence(name + claims.size(), setup, statesOf(saved)), true));
    }
    return List.copyOf(claims);
  }

  private static List<List<Source>> statesOf(Path saved) throws IOException {
    List<List<Source>> states = new ArrayList<>(List.of(Disk.read(saved.resolve("input"))));
    while (Files.isDirectory(saved.resolve("steps/" + states.size()))) {
      Path step = saved.resolve("steps/" + states.size());
      Path deleted = step.resolve("deleted.txt");
      states.add(
          changed(
              states.getLast(),
              Disk.read(step.resolve("input")),
              Files.exists(deleted) ? Files.readAllLines(deleted) : List.of()));
    }
    return states.size() > 1 ? states : withAnEdit(states.getFirst());
  }

  private static List<List<Source>> withAnEdit(List<Source> files) {
    Source edited = Source.at(files.getFirst().path(), files.getFirst().text() + "// Edited.");
    return List.of(files, changed(files, List.of(edited), List.of()));
  }

  private static List<Source> changed(
      List<Source> files, List<Source> written, List<String> deleted) {
    Set<String> gone = new HashSet<>(deleted);
    written.forEach(file -> gone.add(file.path()));
    return Stream.concat(
            files.stream().filter(file -> !gone.contains(file.path())), written.stream())
        .toList();
  }
}
