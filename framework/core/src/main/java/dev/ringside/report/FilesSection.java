package dev.ringside.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import dev.ringside.internal.text.Phrases;
import dev.ringside.result.Call;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.result.Round;
import dev.ringside.source.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The messages, and the generated and input files with the messages on their lines. */
final class FilesSection {
  private static final int MOST_MESSAGES = 1_000;

  private final Html html;
  private final Compilation compilation;
  private final Set<GeneratedFile> remaining;
  private final List<Message> shown;
  private final Map<String, List<Message>> byFile;
  private final Map<String, Integer> anchors = new HashMap<>();

  FilesSection(Html html, Compilation compilation) {
    this.html = html;
    this.compilation = compilation;
    this.shown =
        compilation.messages().stream()
            .sorted((a, b) -> a.kind().compareTo(b.kind()))
            .limit(MOST_MESSAGES)
            .toList();
    this.remaining = Set.copyOf(compilation.generatedFiles());
    this.byFile = shown.stream().collect(groupingBy(message -> message.file().orElse("")));
    compilation.sources().forEach(file -> anchors.putIfAbsent(file.path(), anchors.size()));
    compilation.generatedFiles().forEach(file -> anchors.putIfAbsent(file.path(), anchors.size()));
    compilation.kaptStubs().forEach(file -> anchors.putIfAbsent(file.path(), anchors.size()));
  }

  void write() {
    messages();
    html.markup("<section><h2>Generated files</h2>");
    if (compilation.generatedFiles().isEmpty()) {
      html.element("p", "quiet", "None.");
    }
    for (Round round : compilation.rounds()) {
      round.calls().forEach(this::generatedBy);
    }
    html.markup("</section><section><h2>Inputs</h2>");
    compilation.sources().forEach(source -> file(source, ""));
    if (!compilation.kaptStubs().isEmpty()) {
      html.markup("</section><section><h2>Stubs that kapt made</h2>");
      compilation.kaptStubs().forEach(stub -> file(stub, ""));
    }
    html.markup("</section>");
  }

  private void messages() {
    List<?> refused = compilation.hadWrappedEnvironment() ? compilation.refusedCalls() : List.of();
    if (shown.isEmpty() && refused.isEmpty() && compilation.output().isBlank()) {
      return;
    }
    html.markup("<section><h2>Messages</h2><ul class=\"messages\">");
    for (Message message : shown) {
      html.markup("<li class=\"" + kindOf(message) + "\">");
      Integer anchor = anchors.get(message.file().orElse(""));
      if (anchor != null && message.line().isPresent()) {
        html.markup("<a href=\"#f" + anchor + "l" + message.line().getAsInt() + "\">")
            .text(message)
            .markup("</a>");
      } else {
        html.text(message);
      }
      html.element("small", "", reporter(message)).markup("</li>");
    }
    refused.stream()
        .limit(MOST_MESSAGES)
        .forEach(call -> html.element("li", "warning", "Refused by the Filer: " + call));
    html.markup("</ul>");
    if (shown.size() < compilation.messages().size()) {
      html.element(
          "p", "quiet", "And " + (compilation.messages().size() - shown.size()) + " more.");
    }
    if (!compilation.output().isBlank()) {
      html.element("h3", "", "Printed by " + compilation.compiler())
          .element("pre", "", compilation.output());
    }
    html.markup("</section>");
  }

  private void generatedBy(Call call) {
    if (!call.files().isEmpty()) {
      html.element("h3", "", call.processorId() + ", round " + call.round());
    }
    for (GeneratedFile file : call.files()) {
      if (remaining.contains(file)) {
        file(file.content(), file.closedInRound().isEmpty() ? "never closed" : "");
      } else {
        html.element("p", "bad", file.path() + ", which another processor changed or deleted");
      }
    }
  }

  private void file(Source file, String remark) {
    List<Message> messages = byFile.getOrDefault(file.path(), List.of());
    Map<Integer, List<Message>> byLine =
        messages.stream().collect(groupingBy(message -> message.line().orElse(0)));
    byte[] bytes = file.bytes();
    html.markup(messages.isEmpty() ? "<details><summary>" : "<details open><summary>")
        .text(file.path() + " ")
        .element("span", "quiet", Phrases.count(bytes.length, "byte") + " ")
        .element("span", "bad", remark)
        .markup("</summary>");
    String text = new String(bytes, UTF_8);
    if (text.indexOf('\0') >= 0) {
      html.element("p", "quiet", "Not text.");
    } else {
      html.code(
          text,
          byLine.keySet(),
          line -> {
            html.markup("<span id=\"f" + anchors.get(file.path()) + "l" + line + "\">");
            for (Message message : byLine.getOrDefault(line, List.of())) {
              html.element(
                  "span",
                  "said " + kindOf(message),
                  kindOf(message) + ": " + message.text() + " (" + reporter(message) + ")");
            }
            html.markup("</span>");
          });
    }
    html.markup("</details>");
  }

  private String reporter(Message message) {
    return message.processorId().map(Object::toString).orElse(compilation.compiler())
        + (message.round().isPresent() ? ", round " + message.round().getAsInt() : "");
  }

  private static String kindOf(Message message) {
    return message.isError() ? "error" : message.isWarning() ? "warning" : "note";
  }
}
