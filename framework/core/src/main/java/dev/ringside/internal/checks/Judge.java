package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.ringside.internal.checks.Reaction.Kind;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.text.Phrases;
import dev.ringside.internal.variations.FixtureModel;
import dev.ringside.internal.variations.Rewrite;
import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import dev.ringside.result.ProcessorId;
import dev.ringside.result.ProcessorInfo;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies the rule for awkward inputs: a processor must succeed with code that compiles, or reject
 * the input with a message of its own.
 *
 * @param reference the compilation of the unchanged fixture
 * @param counted the warnings in generated code that are a fault too
 */
record Judge(Compilation reference, FixtureModel fixture, Predicate<Message> counted) {
  private static final int FRAMES_OF_A_SITE = 6;

  /**
   * An error that only passes on an accident is no rejection on purpose. It names such an
   * exception, has the JVM's own text for one, or shows that the JDK threw.
   */
  private static final Pattern ACCIDENT =
      Pattern.compile(
          "java\\.\\w+\\.((NullPointer|ClassCast|\\w*IndexOutOfBounds|NoSuchElement)Exception|StackOverflowError)"
              + "|Cannot (invoke|read|assign|load|store) .* because .* is null"
              + "|FilerException: Illegal name "
              + "|class \\S+ cannot be cast to class "
              + "|(?m:^\\s*(?!at )\\S.*\\R\\s*at java\\.base/)");

  /** Judges a compilation of one rewrite. */
  Reaction of(Compilation varied, Rewrite rewrite) {
    Halt halt = varied.recording().halt();
    if (halt != null) {
      return ofHalt(halt, varied);
    }
    return varied.succeeded() ? ofSuccess(varied, rewrite, "") : ofErrors(errorsOf(varied), varied);
  }

  /**
   * Judges the copies of the fixture in one compilation.
   *
   * @return by the copy's place, for those of which something is known
   */
  Map<Integer, Reaction> ofCopies(Compilation varied, List<Rewrite> copies) {
    Map<Integer, Reaction> known = new TreeMap<>();
    List<Message> errors = errorsOf(varied);
    List<Message> own = errors.stream().filter(one -> one.processorId().isPresent()).toList();
    for (int i = 0; i < copies.size() && varied.recording().halt() == null; i++) {
      String mark = Copies.markOf(i);
      // A processor's error ends the rounds, so the compiler's errors may be mere results of it.
      List<Message> here =
          (own.isEmpty() ? errors : own)
              .stream().filter(one -> Copies.has(mark, one.file().orElse(one.text()))).toList();
      if (varied.succeeded()) {
        Reaction reaction = ofSuccess(varied, copies.get(i), mark);
        if (!reaction.is(Kind.REJECTED) || hasARemarkOfItsOwn(mark, varied)) {
          known.put(i, reaction);
        }
      } else if (!here.isEmpty()) {
        known.put(i, ofErrors(here, varied));
      }
    }
    return known;
  }

  /** A message that names no copy may be about another one, and then excuses nothing in this. */
  private boolean hasARemarkOfItsOwn(String mark, Compilation varied) {
    List<Message> own =
        varied.messages().stream()
            .filter(one -> Copies.has(mark, one.file().orElse(one.text())))
            .toList();
    return remarksIn(own) > remarksIn(reference.messages());
  }

  /** The first copy that lacks some output, at which the processors are likely to have stopped. */
  OptionalInt firstUnfinished(Compilation varied, int copies) {
    long[] files =
        IntStream.range(0, copies)
            .mapToLong(i ->
                varied.generatedFiles().stream()
                    .filter(file -> Copies.has(Copies.markOf(i), file.path()))
                    .count())
            .toArray();
    long usual = Math.max(1, Math.min(files[0], reference.generatedFiles().size()));
    return IntStream.range(0, copies).filter(i -> files[i] < usual).findFirst();
  }

  Judge counting(Predicate<Message> warnings) {
    return new Judge(reference, fixture, warnings);
  }

  /** Whether it is about generated code that was not merely copied from a string in the fixture. */
  boolean blamesAProcessor(Message message, Compilation varied) {
    if (authorOf(message, varied).isEmpty()) {
      return false;
    }
    String text =
        new String(message.file().flatMap(varied::generatedFile).orElseThrow().bytes(), UTF_8);
    int start = message.startOffset().orElse(0);
    int end = Math.min(message.endOffset().orElse(0), text.length());
    return start >= end || !fixture.quotesCode(text.substring(start, end));
  }

  /** The real processor that wrote the source that a compiler's message is about. */
  static Optional<ProcessorId> authorOf(Message message, Compilation compilation) {
    return message
        .file()
        .filter(path -> message.processorId().isEmpty())
        .flatMap(compilation::generatedFile)
        .map(GeneratedFile::processorId)
        .filter(id -> isReal(id.name(), compilation));
  }

  static List<GeneratedFile> outputOf(Compilation compilation) {
    return compilation.generatedFiles().stream()
        .filter(file -> isReal(file.processorId().name(), compilation))
        .toList();
  }

  static String quoted(Message message) {
    return Copies.withoutMarks(
        message
            + message
                .lineContent()
                .map(line -> "\n    " + Phrases.shortened(line.strip(), 200))
                .orElse(""));
  }

  private Reaction ofHalt(Halt halt, Compilation varied) {
    String evidence = Copies.withoutMarks(Ending.of(varied).detail());
    if (halt instanceof Halt.Limit) {
      return new Reaction(Kind.CRASHED, likeliestProcessor(), "limit", "limit", evidence, "");
    }
    if (halt instanceof Halt.EngineCrash crash && crash.endedItsJvm()) {
      return new Reaction(Kind.CRASHED, likeliestProcessor(), "exit", "exit", evidence, "");
    }
    // A name that this machine's file system cannot hold is no fault of a processor.
    if (halt instanceof Halt.Crash crash
        && isReal(crash.processor().name(), varied)
        && !Throwables.getStackTraceAsString(crash.thrown()).contains("unmappable characters")) {
      String site =
          framesOf(Throwables.getRootCause(crash.thrown()))
              .limit(FRAMES_OF_A_SITE)
              .toList()
              .toString();
      return new Reaction(Kind.CRASHED, crash.processor().name(), site, site, evidence, evidence)
          .about(List.of(placeOf(Throwables.getRootCause(crash.thrown()))));
    }
    return Reaction.of(Kind.UNCLEAR);
  }

  /** A stack overflows in any frame of a recursion, or in what that calls, so its top is chance. */
  private static Stream<StackTraceElement> framesOf(Throwable thrown) {
    List<StackTraceElement> frames = List.of(thrown.getStackTrace());
    if (!(thrown instanceof StackOverflowError)) {
      return frames.stream();
    }
    return frames.stream()
        .skip(frames.size() / 2)
        .distinct()
        .sorted(Comparator.comparing(StackTraceElement::toString));
  }

  /** Without a method or a line, which any edit of the processor may change. */
  private static String placeOf(Throwable thrown) {
    return thrown.getClass().getSimpleName()
        + framesOf(thrown)
            .filter(frame -> !String.valueOf(frame.getModuleName()).matches("(java|jdk)\\..*"))
            .findFirst()
            .map(frame ->
                " in " + Phrases.simpleName(frame.getClassName().replaceFirst("\\$.*", "")))
            .orElse("");
  }

  private Reaction ofErrors(List<Message> errors, Compilation varied) {
    List<Message> own = errors.stream().filter(error -> error.processorId().isPresent()).toList();
    if (!own.isEmpty()) {
      return own.stream().allMatch(error -> ACCIDENT.matcher(error.text()).find())
          ? ofCaughtCrash(own.get(0))
          : Reaction.of(Kind.REJECTED);
    }
    List<Message> blamed =
        errors.stream().filter(error -> blamesAProcessor(error, varied)).toList();
    // An error in the fixture itself shows that it needs generated code that has changed, unless
    // that code could not even be parsed.
    return !blamed.isEmpty()
            && (blamed.size() == errors.size() || blamed.stream().anyMatch(Judge::isOfSyntax))
        ? ofFirst(Kind.BROKEN, blamed, varied)
        : Reaction.of(Kind.UNCLEAR);
  }

  private static boolean isOfSyntax(Message error) {
    return error.code().orElse("").matches("compiler\\.err\\.(expected\\d?|illegal\\.start\\..*)");
  }

  private static Reaction ofCaughtCrash(Message error) {
    String text = Copies.withoutMarks(error.text());
    List<String> frames =
        text.lines().map(String::strip).filter(line -> line.startsWith("at ")).toList();
    String overflow = StackOverflowError.class.getName();
    String site =
        text.contains(overflow)
            ? overflow
            : frames.stream().limit(FRAMES_OF_A_SITE).collect(joining());
    String evidence =
        "It catches the crash, and prints it:\n" + text.lines().limit(2).collect(joining("\n"));
    return new Reaction(Kind.CRASHED, Changes.reporterOf(error), site, site, evidence, "");
  }

  static Reaction ofFirst(Kind kind, List<Message> messages, Compilation varied) {
    Message first =
        Collections.min(messages, Comparator.comparing(one -> one.file().orElseThrow()));
    String code = first.code().orElse("");
    String file = first.file().orElseThrow();
    List<String> files =
        messages.stream()
            .map(one -> Copies.withoutMarks(one.file().orElseThrow()))
            .distinct()
            .sorted()
            .toList();
    List<String> others =
        files.stream().filter(one -> !one.equals(Copies.withoutMarks(file))).toList();
    return new Reaction(
        kind,
        authorOf(first, varied).orElseThrow().name(),
        code,
        first.lineContent().map(Copies::withoutMarks).orElse(""),
        quoted(first) + (others.isEmpty() ? "" : "\nAlso in " + Phrases.list(others) + "."),
        file,
        files);
  }

  private Reaction ofSuccess(Compilation varied, Rewrite rewrite, String mark) {
    List<Message> messages =
        varied.messages().stream()
            .filter(one -> Copies.concerns(mark, one.file().orElse(one.text())))
            .toList();
    Optional<Reaction> loss = lossIn(varied, rewrite, mark);
    if (loss.isPresent()) {
      return remarksIn(messages) > remarksIn(reference.messages())
          ? Reaction.of(Kind.REJECTED)
          : loss.get();
    }
    List<Message> warnings =
        messages.stream()
            .filter(one -> counted.test(one) && blamesAProcessor(one, varied))
            .toList();
    return warnings.isEmpty() ? Reaction.of(Kind.PASSED) : ofFirst(Kind.WARNED, warnings, varied);
  }

  private Optional<Reaction> lossIn(Compilation varied, Rewrite rewrite, String mark) {
    List<GeneratedFile> before = outputOf(reference);
    List<GeneratedFile> after =
        outputOf(varied).stream().filter(file -> Copies.concerns(mark, file.path())).toList();
    String text =
        after.stream()
            .map(file -> textFor(mark, file))
            .collect(joining("\n"))
            .toLowerCase(Locale.ROOT);
    Optional<String> unnamed =
        rewrite.namesDueInTheOutput().stream()
            .filter(name -> !text.contains(plainPartOf(name)))
            .findFirst();
    long due =
        rewrite.asksForAsMuch()
            ? before.size()
                + rewrite.doubledTypes().stream().filter(name -> isInAPath(name, before)).count()
            : Math.min(before.size(), 1);
    boolean lacksAFileOfItsOwn =
        rewrite
            .typeThatKeepsItsFiles()
            .filter(name -> isInAPath(name, before) && !isInAPath(name, after))
            .isPresent();
    if (unnamed.isEmpty() && after.size() >= due && !lacksAFileOfItsOwn) {
      return Optional.empty();
    }
    String evidence =
        unnamed.map(name -> "No generated file names " + name + ". ").orElse("")
            + "The output is "
            + Copies.withoutMarks(Phrases.list(after))
            + ", and for the unchanged fixture "
            + Phrases.list(before)
            + ".";
    String processor =
        before.stream()
            .map(GeneratedFile::processorId)
            .filter(id -> countOf(id, after) < countOf(id, before))
            .findFirst()
            .orElse(before.get(0).processorId())
            .name();
    return Optional.of(
        new Reaction(Kind.LOST, processor, unnamed.orElse(""), "", evidence, unnamed.orElse("")));
  }

  private static boolean isInAPath(String name, List<GeneratedFile> files) {
    return files.stream().anyMatch(file -> file.path().contains(name));
  }

  /** Of a file that all copies share, only the lines about this one. */
  private static String textFor(String mark, GeneratedFile file) {
    String text = file.path() + "\n" + new String(file.bytes(), UTF_8);
    return Copies.has(mark, file.path())
        ? text
        : text.lines().filter(line -> Copies.has(mark, line)).collect(joining("\n"));
  }

  /** A processor may well escape or replace the odd characters of a name. */
  private static String plainPartOf(String name) {
    return name.replaceFirst("^[^A-Za-z\\d]*([A-Za-z\\d]*).*", "$1").toLowerCase(Locale.ROOT);
  }

  private static long countOf(ProcessorId id, List<GeneratedFile> files) {
    return files.stream().filter(file -> file.processorId().equals(id)).count();
  }

  private static long remarksIn(List<Message> messages) {
    return messages.stream().filter(message -> message.processorId().isPresent()).count();
  }

  private String likeliestProcessor() {
    return outputOf(reference).stream()
        .map(GeneratedFile::processorId)
        .findFirst()
        .orElse(reference.processorsUnderTest().get(0).id())
        .name();
  }

  private static List<Message> errorsOf(Compilation compilation) {
    return compilation.messages().stream().filter(Message::isError).toList();
  }

  private static boolean isReal(String processor, Compilation compilation) {
    return compilation.processors().stream()
        .anyMatch(
            one -> one.role() == ProcessorInfo.Role.REAL && one.id().name().equals(processor));
  }
}
