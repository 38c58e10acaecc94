package dev.ringside.audit;

import dev.ringside.internal.accepted.AcceptedFile;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.internal.pipeline.Pipeline;
import dev.ringside.internal.request.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One audit's part of a file of accepted findings.
 *
 * @param listed its lines, as they were before the audit ran
 */
record Acceptance(AcceptedFile file, String audit, int jdk, List<String> listed) {
  /** Where a user keeps an audit's accepted findings. */
  record Place(Path file, String audit) {
    Acceptance read(Pipeline pipeline) {
      AcceptedFile accepted =
          new AcceptedFile(file, Stream.of(Check.values()).map(Check::name).toList());
      Path home = pipeline.request().get(Request.HOST).jdk();
      int jdk = home == null ? Runtime.version().feature() : JdkHome.featureOf(home);
      return new Acceptance(accepted, audit, jdk, accepted.findingsOf(audit, jdk));
    }
  }

  static Check checkOf(String line) {
    return Check.valueOf(line.substring(0, line.indexOf(' ')));
  }

  boolean listsAFindingOf(Check check) {
    return listed.stream().map(Acceptance::checkOf).anyMatch(check::equals);
  }

  void update(List<String> found, List<String> gone) {
    file.update(audit, jdk, found, gone);
  }

  @Override
  public String toString() {
    return file.path() + " under [" + audit + "]";
  }
}
