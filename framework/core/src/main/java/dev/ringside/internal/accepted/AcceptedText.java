package dev.ringside.internal.accepted;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.text.NearNames;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a file of accepted findings. An edit leaves all other lines as people wrote them. */
final class AcceptedText {
  private static final String MARK = "\uFEFF";
  private static final List<String> PREAMBLE =
      List.of(
          "# The findings of Ringside's audit that this project accepts, under each audit's name.",
          "# A finding that is not listed fails, and so does a listed one that is gone.");
  private static final Pattern COMMENT = Pattern.compile("(^|\\h)#.*");
  private static final Pattern HEADING = Pattern.compile("\\[(.+)]");
  private static final Pattern ENTRY = Pattern.compile("(?:JDK (\\d{1,3})(\\+?) )?((\\w+) .*: .+)");

  /**
   * One line of the file.
   *
   * @param audit the heading that it is under, or its own
   * @param finding empty for a heading, a comment or a blank line
   */
  private record Line(
      String written, String audit, boolean isHeading, String finding, int firstJdk, int lastJdk) {
    static Line plain(String written, String audit) {
      return new Line(written, audit, false, "", 0, 0);
    }

    boolean accepts(String name, int jdk) {
      return !finding.isEmpty() && audit.equals(name) && firstJdk <= jdk && jdk <= lastJdk;
    }
  }

  private final String mark;
  private final String lineEnd;
  private final List<Line> lines = new ArrayList<>();

  AcceptedText(Path file, String text, Collection<String> checks) {
    mark = text.startsWith(MARK) ? MARK : "";
    lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    String audit = "";
    for (String written : text.substring(mark.length()).lines().toList()) {
      Line line = parse(written, audit, file + ":" + (lines.size() + 1), checks);
      audit = line.audit();
      lines.add(line);
    }
  }

  /** A name or a finding as the file spells it: on one line, and with nothing like a comment. */
  static String spelt(String text) {
    return tidied(text).replaceAll("(^| )#", "$1\\\\#");
  }

  Set<String> audits() {
    Set<String> names = new LinkedHashSet<>();
    lines.stream()
        .filter(line -> !line.finding().isEmpty())
        .forEach(line -> names.add(line.audit()));
    return names;
  }

  List<String> findingsOf(String audit, int jdk) {
    return lines.stream().filter(line -> line.accepts(audit, jdk)).map(Line::finding).toList();
  }

  void remove(String audit, int jdk, String finding) {
    lines.stream()
        .filter(line -> line.accepts(audit, jdk) && line.finding().equals(finding))
        .findFirst()
        .ifPresent(lines::remove);
  }

  void add(String audit, String finding) {
    if (lines.isEmpty()) {
      PREAMBLE.forEach(comment -> lines.add(Line.plain(comment, "")));
    }
    int at = lines.size();
    while (at > 0 && !isPartOf(audit, lines.get(at - 1))) {
      at--;
    }
    lines.add(
        at == 0 ? addHeading(audit) : at,
        new Line(finding, audit, false, finding, 0, Integer.MAX_VALUE));
  }

  /** Takes away an audit's findings, its heading and the blank line above that. */
  void drop(String audit) {
    for (int at = lines.size() - 1; at >= 0; at--) {
      if (isPartOf(audit, lines.get(at))) {
        boolean wasHeading = lines.remove(at).isHeading();
        if (wasHeading && at > 0 && lines.get(at - 1).written().isBlank()) {
          lines.remove(--at);
        }
      }
    }
  }

  @Override
  public String toString() {
    return mark + lines.stream().map(line -> line.written() + lineEnd).collect(joining());
  }

  /**
   * Headings go in by name, so that the order of the tests does not show in the file.
   *
   * @return the place below the new heading
   */
  private int addHeading(String audit) {
    int at = 0;
    while (at < lines.size()
        && !(lines.get(at).isHeading() && lines.get(at).audit().compareTo(audit) > 0)) {
      at++;
    }
    Line blank = Line.plain("", audit);
    Line heading = new Line("[" + audit + "]", audit, true, "", 0, 0);
    if (at == lines.size()) {
      lines.addAll(
          lines.get(at - 1).written().isBlank() ? List.of(heading) : List.of(blank, heading));
      return lines.size();
    }
    while (at > 0 && lines.get(at - 1).written().strip().startsWith("#")) {
      at--; // A comment stays with the heading below it.
    }
    lines.addAll(at, List.of(heading, blank));
    return at + 1;
  }

  private static boolean isPartOf(String audit, Line line) {
    return line.audit().equals(audit) && (line.isHeading() || !line.finding().isEmpty());
  }

  private static Line parse(String written, String audit, String place, Collection<String> checks) {
    String content = tidied(COMMENT.matcher(written).replaceFirst(""));
    if (content.isEmpty()) {
      return Line.plain(written, audit);
    }
    Matcher heading = HEADING.matcher(content);
    if (heading.matches()) {
      return new Line(written, heading.group(1).strip(), true, "", 0, 0);
    }
    Matcher entry = ENTRY.matcher(content);
    if (!entry.matches()) {
      throw refused(place, written, "is no [name], no finding and no # comment.");
    } else if (!checks.contains(entry.group(4))) {
      throw refused(
          place, written, "starts with no check." + NearNames.hint(entry.group(4), checks));
    } else if (audit.isEmpty()) {
      throw refused(place, written, "has no [name] of an audit above it.");
    }
    int firstJdk = entry.group(1) == null ? 0 : Integer.parseInt(entry.group(1));
    int lastJdk = "".equals(entry.group(2)) ? firstJdk : Integer.MAX_VALUE;
    return new Line(written, audit, false, entry.group(3), firstJdk, lastJdk);
  }

  /** File systems differ in whether accents are separate characters. */
  private static String tidied(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("[\\h\\v]+", " ").strip();
  }

  private static IllegalArgumentException refused(String place, String written, String problem) {
    return new IllegalArgumentException("The line " + place + " " + problem + "\n  " + written);
  }
}
