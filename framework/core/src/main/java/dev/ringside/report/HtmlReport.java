package dev.ringside.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.ringside.audit.AuditReport;
import dev.ringside.result.Compilation;
import dev.ringside.source.Difference;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A picture of a compilation: rounds against processors, messages on their lines, and all files.
 * The page has no script and loads nothing. A report is immutable.
 */
public final class HtmlReport {
  private final Compilation compilation;
  private final String title;
  private final List<Consumer<Html>> extras;

  private HtmlReport(Compilation compilation, String title, List<Consumer<Html>> extras) {
    this.compilation = compilation;
    this.title = title;
    this.extras = extras;
  }

  /** The report of a compilation. */
  public static HtmlReport of(Compilation compilation) {
    return new HtmlReport(compilation, "Compilation", List.of());
  }

  /** With another title, such as a test's name. */
  public HtmlReport withTitle(String newTitle) {
    return new HtmlReport(compilation, newTitle, extras);
  }

  /** Also shows a failure's message. */
  public HtmlReport withFailure(String message) {
    String withoutTranscript = message.replace(compilation.transcript(), "").strip();
    return with(html -> new FindingsSection(html).failure(withoutTranscript));
  }

  /** Also shows how two files differ, and both of them. */
  public HtmlReport withDifference(Difference difference) {
    return with(html -> new FindingsSection(html).difference(difference));
  }

  /** Also shows what an audit found. */
  public HtmlReport withAudit(AuditReport audit) {
    return with(html -> new FindingsSection(html).audit(audit));
  }

  /** The page. */
  public String html() {
    Html html = new Html();
    html.markup("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">")
        .markup("<meta http-equiv=\"Content-Security-Policy\"")
        .markup(" content=\"default-src 'none'; style-src 'unsafe-inline'\">")
        .markup("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")
        .element("title", "", title)
        .markup("<style>" + styles() + "</style></head><body><header>")
        .element("h1", "", title)
        .element("p", compilation.succeeded() ? "outcome" : "outcome bad", compilation.toString())
        .markup("</header><main>");
    extras.forEach(extra -> extra.accept(html));
    new RoundsSection(html, compilation).write();
    new FilesSection(html, compilation).write();
    return html.markup("</main></body></html>\n").toString();
  }

  /** Writes the page, and makes the folders on the way to it. */
  public void writeTo(Path file) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(file, html().getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the report to " + file, e);
    }
  }

  private HtmlReport with(Consumer<Html> extra) {
    List<Consumer<Html>> all = new ArrayList<>(extras);
    all.add(extra);
    return new HtmlReport(compilation, title, all);
  }

  private static String styles() {
    try {
      return Resources.toString(
          Objects.requireNonNull(HtmlReport.class.getResource("report.css")), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
