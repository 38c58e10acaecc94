package dev.ringside.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Opens reports in headless Chromium. Runs with {@code -Dchromium=path-or-command}. */
@EnabledIfSystemProperty(named = "chromium", matches = ".+")
final class BrowserTest {
  /** Looks at the report from a page around it, since the report allows no script of its own. */
  private static final String PROBE =
      """
      <iframe src="report.html" width="1200" height="800"></iframe><output></output>
      <script>
        onload = () => {
          const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
          const controls = all('a, summary, pre').filter(e => e.checkVisibility());
          document.querySelector('output').textContent = [
            'active=' + all('script, img, link, [onclick], [onerror]').length,
            'owned=' + (page.title == 'owned'),
            'unfocusable=' + controls.slice(0, 50).filter(e => (e.focus(), e.scrollWidth > e.clientWidth + 1 || e.tagName != 'PRE') && page.activeElement != e).length,
            'dangling=' + all('a').filter(a => !page.getElementById(a.hash.slice(1))).length,
            'files=' + all('summary').length,
            'background=' + getComputedStyle(page.body).backgroundColor].join(' ');
        };
      </script>
      """;

  @TempDir Path folder;

  @Test
  void usersTextDoesNothingAndEverythingTakesTheKeyboardFocus() throws Exception {
    assertThat(probe(HtmlReportTest.hostile()))
        .contains("active=0 owned=false unfocusable=0 dangling=0", "background=rgb(255, 255, 255)");
  }

  @Test
  void itFollowsTheDarkScheme() throws Exception {
    assertThat(probe(HtmlReportTest.hostile(), "--force-dark-mode"))
        .contains("background=rgb(20, 23, 28)");
  }

  @Test
  void aThousandFilesLoad() throws Exception {
    assertThat(probe(HtmlReportTest.large())).contains("files=1001");
  }

  private String probe(HtmlReport report, String... flags) throws Exception {
    report.writeTo(folder.resolve("report.html"));
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("chromium"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium refuses to start as root otherwise.
    }
    command.addAll(List.of(flags));
    command.add(Files.writeString(folder.resolve("probe.html"), PROBE).toUri().toString());
    Path page = folder.resolve("dom.txt");
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(page.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(browser.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      browser.destroyForcibly();
    }
    return Files.readString(page).replaceAll("(?s).*<output>|</output>.*", "");
  }
}
