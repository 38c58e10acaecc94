package dev.ringside.junit;

import static dev.ringside.result.GeneratedFile.Kind.CLASS;
import static dev.ringside.result.GeneratedFile.Kind.RESOURCE;
import static dev.ringside.result.GeneratedFile.Kind.SOURCE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static javax.tools.Diagnostic.Kind.ERROR;
import static javax.tools.Diagnostic.Kind.NOTE;
import static javax.tools.Diagnostic.Kind.WARNING;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import dev.ringside.TestCompiler;
import dev.ringside.junit.Plan.Attendance;
import dev.ringside.junit.Plan.Output;
import dev.ringside.junit.Plan.Report;
import dev.ringside.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** Makes a random right processor, and every wrong one that differs from it in one thing. */
final class Spoiler {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final List<String> RESOURCES =
      List.of("META-INF/services/a.B", "META-INF/.index", "README.md", "a.orig", "p/T.java");

  final Plan right;
  private final Random random;
  private final Map<String, Plan> spoiled = new LinkedHashMap<>();

  Spoiler(int seed) {
    random = new Random(seed * 7919L);
    List<Output> files = new ArrayList<>();
    files.add(new Output(SOURCE, SOURCE_OUTPUT, "p/G.java", "package p; class G { int i = 1; }"));
    String path = RESOURCES.get(seed % RESOURCES.size());
    files.add(
        new Output(RESOURCE, pick(CLASS_OUTPUT, SOURCE_OUTPUT), path, "class T { int i = 1; }\n"));
    if (random.nextInt(3) == 0) {
      Source compiled = TestCompiler.javac().compile(Source.of("class C {}")).classFiles().get(0);
      files.add(
          new Output(CLASS, CLASS_OUTPUT, "C.class", new String(compiled.bytes(), ISO_8859_1)));
    }
    List<Report> messages = new ArrayList<>();
    for (int field = random.nextInt(2); field < Plan.FIELDS; field += 2) {
      messages.add(new Report(pick(ERROR, WARNING, WARNING, NOTE, NOTE), field, "about " + field));
    }
    right = new Plan(files, messages, random.nextBoolean(), Attendance.CALLED);
  }

  /** By what is spoiled. */
  Map<String, Plan> spoiled() {
    right.files().forEach(this::spoil);
    right.messages().forEach(this::spoil);
    Output extra = new Output(RESOURCE, CLASS_OUTPUT, pick("more.txt", ".DS_Store", "README"), "");
    spoiled.put("a file more", withFiles(replaced(right.files(), null, extra)));
    Report surplus = new Report(pick(ERROR, WARNING), random.nextInt(Plan.FIELDS), "about more");
    spoiled.put("a message more", withMessages(replaced(right.messages(), null, surplus)));
    spoiled.put(
        "the return value",
        new Plan(right.files(), right.messages(), !right.returns(), Attendance.CALLED));
    for (Attendance absence : List.of(Attendance.STARVED, Attendance.SUPPORTS_ANOTHER_ANNOTATION)) {
      spoiled.put(
          "the call: " + absence,
          new Plan(right.files(), right.messages(), right.returns(), absence));
    }
    return spoiled;
  }

  private void spoil(Output file) {
    String path = file.path();
    String text = file.text();
    Map<String, Output> changes = new LinkedHashMap<>();
    changes.put("presence", null);
    StandardLocation other = file.location() == CLASS_OUTPUT ? SOURCE_OUTPUT : CLASS_OUTPUT;
    changes.put("place", new Output(RESOURCE, other, path, text));
    if (file.kind() != RESOURCE) {
      changes.put("kind", new Output(RESOURCE, file.location(), path, text));
    } else if (path.endsWith(".java")) {
      changes.put("kind", new Output(SOURCE, SOURCE_OUTPUT, path, text));
    }
    changes.put("name", new Output(file.kind(), file.location(), "q" + path, text));
    String changed =
        file.kind() == CLASS ? text.replace("C.java", "D.java") : text.replace("= 1", "= 2");
    changes.put("bytes", new Output(file.kind(), file.location(), path, changed));
    changes.put("start", new Output(file.kind(), file.location(), path, BYTE_ORDER_MARK + text));
    changes.forEach((what, wrong) ->
        spoiled.put(
            "the " + what + " of " + path, withFiles(replaced(right.files(), file, wrong))));
  }

  private void spoil(Report message) {
    Map<String, Report> changes = new LinkedHashMap<>();
    changes.put("presence", null);
    for (Diagnostic.Kind kind : List.of(ERROR, WARNING, NOTE)) {
      if (kind != message.kind()) {
        changes.put("kind, to " + kind + ",", new Report(kind, message.field(), message.text()));
      }
    }
    int elsewhere = (message.field() + 1 + random.nextInt(Plan.FIELDS - 1)) % Plan.FIELDS;
    changes.put("line", new Report(message.kind(), elsewhere, message.text()));
    changes.forEach((what, wrong) ->
        spoiled.put(
            "the " + what + " of " + message,
            withMessages(replaced(right.messages(), message, wrong))));
  }

  private Plan withFiles(List<Output> files) {
    return new Plan(files, right.messages(), right.returns(), Attendance.CALLED);
  }

  private Plan withMessages(List<Report> messages) {
    return new Plan(right.files(), messages, right.returns(), Attendance.CALLED);
  }

  /** Null on either side stands for nothing. */
  private static <T> List<T> replaced(List<T> items, T old, T replacement) {
    return Stream.concat(
            items.stream().filter(item -> !item.equals(old)), Stream.ofNullable(replacement))
        .toList();
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
