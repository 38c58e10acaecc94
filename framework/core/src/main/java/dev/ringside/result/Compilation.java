package dev.ringside.result;

import dev.ringside.internal.resources.FileNames;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * All that happened in one compilation. It is complete after a failure too, and needs no closing.
 *
 * @param succeeded whether the compiler reported success
 * @param compiler {@code javac} or {@code ecj}
 * @param release the Java release that the sources were compiled for
 * @param sources the input files
 * @param processors the processors, in the order in which they were given
 * @param rounds every round; none if there was no processor or the compiler stopped before them
 * @param messages every error, warning and note, in order
 * @param generatedFiles what the processors wrote, in the order of creation
 * @param classFiles what the compiler compiled, sorted by path
 * @param phases the phases that were reached, and the time spent in each
 * @param output what the compiler printed besides its messages
 * @param classLoader loads the compiled code, and finds generated resources and services
 * @param refusedCalls the calls that the Filer refused; null without a wrapped environment
 */
public record Compilation(
    boolean succeeded,
    String compiler,
    int release,
    List<Source> sources,
    List<ProcessorInfo> processors,
    List<Round> rounds,
    List<Message> messages,
    List<GeneratedFile> generatedFiles,
    List<Source> classFiles,
    Map<Phase, Duration> phases,
    String output,
    ClassLoader classLoader,
    @Nullable List<RefusedCall> refusedCalls) {

  /** Copies the collections. */
  public Compilation {
    sources = List.copyOf(sources);
    processors = List.copyOf(processors);
    rounds = List.copyOf(rounds);
    messages = List.copyOf(messages);
    generatedFiles = List.copyOf(generatedFiles);
    classFiles = List.copyOf(classFiles);
    phases = Collections.unmodifiableMap(new TreeMap<>(phases));
    refusedCalls = refusedCalls == null ? null : List.copyOf(refusedCalls);
  }

  /** The source generated for a top-level type, given by its qualified name. */
  public Optional<GeneratedFile> generatedSource(String type) {
    return generatedFiles.stream()
        .filter(file -> file.kind() == GeneratedFile.Kind.SOURCE)
        .filter(file -> file.typeName().filter(type::equals).isPresent())
        .findFirst();
  }

  /** The generated file of any kind with this path. */
  public Optional<GeneratedFile> generatedFile(String path) {
    return generatedFiles.stream().filter(file -> file.path().equals(path)).findFirst();
  }

  /** The calls to {@code process} in all rounds, in order. */
  public List<Invocation> invocations() {
    return rounds.stream().flatMap(round -> round.invocations().stream()).toList();
  }

  /** The real processors, or the stubs where there is no real one. */
  public List<ProcessorInfo> processorsUnderTest() {
    List<ProcessorInfo> real = withRole(ProcessorInfo.Role.REAL);
    return real.isEmpty() ? withRole(ProcessorInfo.Role.STUB) : real;
  }

  /** Whether {@code process} was called on one of the {@link #processorsUnderTest}. */
  public boolean calledAProcessor() {
    List<ProcessorId> tested = processorsUnderTest().stream().map(ProcessorInfo::id).toList();
    return invocations().stream().anyMatch(call -> tested.contains(call.processorId()));
  }

  /**
   * Why each processor that was never called was left out: the reason from the first round in which
   * it was starved, or else from the first round.
   */
  public List<Skip> neverCalled() {
    return processors.stream()
        .map(ProcessorInfo::id)
        .filter(id -> invocations().stream().noneMatch(call -> call.processorId().equals(id)))
        .map(this::whyNeverCalled)
        .toList();
  }

  /** Whether processors had a wrapped environment, so that origins and refusals are known. */
  public boolean hadWrappedEnvironment() {
    return refusedCalls != null;
  }

  /**
   * The calls that the Filer refused.
   *
   * @throws IllegalStateException if the compilation ran without a wrapped environment
   */
  @Override
  public List<RefusedCall> refusedCalls() {
    return Values.fromWrappedEnvironment(refusedCalls, "Refused Filer calls");
  }

  /**
   * The rounds, calls, files and messages as short text. It cuts long lists and lines and leaves
   * out times, so it is the same on every run.
   */
  public String transcript() {
    return Transcript.of(this);
  }

  /**
   * Writes {@code input/}, {@code sources/} (the source output), {@code classes/} (the class
   * output) and {@code transcript.txt} into a folder, for a look.
   *
   * @throws IllegalArgumentException if the folder already holds something
   */
  public void writeTo(Path folder) {
    try {
      try (var present = Files.list(Files.createDirectories(folder))) {
        if (present.findAny().isPresent()) {
          throw new IllegalArgumentException(folder + " is not empty. Give a new or empty folder.");
        }
      }
      for (Source source : sources) {
        write(folder.resolve("input"), source);
      }
      for (GeneratedFile file : generatedFiles) {
        boolean isSourceOutput = file.location() == StandardLocation.SOURCE_OUTPUT;
        write(folder.resolve(isSourceOutput ? "sources" : "classes"), file.content());
      }
      for (Source classFile : classFiles) {
        write(folder.resolve("classes"), classFile);
      }
      Files.writeString(folder.resolve("transcript.txt"), transcript() + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the compilation to " + folder, e);
    }
  }

  /** One line with the outcome and the counts. */
  @Override
  public String toString() {
    return Transcript.headline(this);
  }

  private List<ProcessorInfo> withRole(ProcessorInfo.Role role) {
    return processors.stream().filter(processor -> processor.role() == role).toList();
  }

  private Skip whyNeverCalled(ProcessorId id) {
    List<Skip> skips =
        rounds.stream()
            .flatMap(round -> round.skipped().stream())
            .filter(skip -> skip.processorId().equals(id))
            .toList();
    return skips.stream()
        .filter(skip -> !skip.starvations().isEmpty())
        .findFirst()
        .or(() -> skips.stream().findFirst())
        .orElse(new Skip(id, Skip.Reason.COMPILER_STOPPED, List.of()));
  }

  private static void write(Path folder, Source file) throws IOException {
    Path target = FileNames.resolve(folder, file.path());
    Files.createDirectories(target.getParent());
    Files.write(target, file.bytes());
  }
}
