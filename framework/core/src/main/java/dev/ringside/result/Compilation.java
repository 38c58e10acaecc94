package dev.ringside.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.bytecode.ClassFiles;
import dev.ringside.internal.classpath.Instances;
import dev.ringside.internal.classpath.ResultLoader;
import dev.ringside.internal.lazy.Lazy;
import dev.ringside.internal.recording.Deferred;
import dev.ringside.internal.recording.Recording;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.FileNames;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.internal.text.NearNames;
import dev.ringside.internal.text.Phrases;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * All that happened in one compilation. It is complete after a failure too, and needs no closing.
 */
public final class Compilation {
  private final Recording recording;
  private final List<Source> sources;
  private final List<ProcessorInfo> processors;
  private final List<Message> messages;
  private final List<GeneratedFile> generatedFiles;
  private final Supplier<List<Round>> rounds;
  private final ClassLoader classLoader;

  private Compilation(Request request, Recording recording) {
    this.recording = recording;
    this.sources = request.get(Request.FILES);
    this.processors = recording.processors().stream().map(ProcessorInfo::new).toList();
    this.messages = recording.messages().stream().map(Message::new).toList();
    this.generatedFiles = recording.files().stream().map(GeneratedFile::new).toList();
    this.rounds = Lazy.of(() -> Rounds.of(recording, processors, generatedFiles, messages));
    this.classLoader = ResultLoader.of(request, recording);
  }

  /**
   * For Ringside itself, whose engines alone make recordings.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public static Compilation of(Request request, Recording recording) {
    return new Compilation(request, recording);
  }

  /**
   * For Ringside itself.
   *
   * @hidden
   */
  @SuppressWarnings({"exports", "InvalidBlockTag"})
  public Recording recording() {
    return recording;
  }

  /** Whether the compiler reported success, and no error. */
  public boolean succeeded() {
    return recording.succeeded();
  }

  /** The compiler's name, such as {@code javac} or {@code ecj}. */
  public String compiler() {
    return recording.engine();
  }

  /** The Java release that the sources were compiled for. */
  public int release() {
    return recording.release();
  }

  /** The input files. */
  public List<Source> sources() {
    return sources;
  }

  /** The processors, in the order in which they were given. */
  public List<ProcessorInfo> processors() {
    return processors;
  }

  /** Every round; none if there was no processor or the compiler stopped before them. */
  public List<Round> rounds() {
    return rounds.get();
  }

  /** Every error, warning and note, in order. */
  public List<Message> messages() {
    return messages;
  }

  /** What the processors wrote, in the order of creation. */
  public List<GeneratedFile> generatedFiles() {
    return generatedFiles;
  }

  /** What the compiler compiled, sorted by path. Kotlin's compiler adds a file for its module. */
  public List<Source> classFiles() {
    return recording.classFiles();
  }

  /** The phases that were reached, and the time spent in each. */
  public Map<Phase, Duration> phases() {
    Map<Phase, Duration> phases = new EnumMap<>(Phase.class);
    recording.phases().forEach((name, time) -> phases.put(Phase.valueOf(name), time));
    return Collections.unmodifiableMap(phases);
  }

  /** What the compiler printed besides its messages. */
  public String output() {
    return recording.output();
  }

  /** Loads the compiled code, and finds generated resources and services. */
  public ClassLoader classLoader() {
    return classLoader;
  }

  /**
   * A new object of a class that was compiled or generated here, as a type that the test knows.
   *
   * @param className a qualified name, such as {@code demo.PointBuilder} or {@code demo.A.Nested}
   * @param arguments for the most specific constructor that takes them, which need not be public
   * @throws IllegalArgumentException if there is no such class or constructor, or it is no {@code
   *     T}
   * @throws IllegalStateException if the compilation failed
   */
  public <T> T newInstance(String className, Class<T> type, @Nullable Object... arguments) {
    if (!succeeded()) {
      throw new IllegalStateException(
          "A failed compilation has no code to run.\n\n" + transcript());
    }
    // The loader would also find a class that an earlier build has left among the test's own.
    List<String> own =
        Stream.concat(
                classFiles().stream().filter(file -> file.path().endsWith(".class")),
                generatedFiles.stream()
                    .filter(file -> file.kind() == GeneratedFile.Kind.CLASS)
                    .map(GeneratedFile::content))
            .map(file -> ClassFiles.nameOf(file.bytes()))
            .toList();
    String name =
        own.stream()
            .filter(one -> one.equals(className) || one.replace('$', '.').equals(className))
            .findFirst()
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "The compilation made no class "
                        + className
                        + "."
                        + NearNames.hint(className, own)
                        + " Its classes: "
                        + Phrases.list(own)
                        + "."));
    try {
      return Instances.make(classLoader.loadClass(name), type, arguments);
    } catch (ClassNotFoundException | LinkageError e) {
      throw new IllegalArgumentException(
          "Cannot make a " + name + ": " + e + Instances.remedyFor(e), e);
    }
  }

  /** The source that was created for a qualified name, or else one that declares such a type. */
  public Optional<GeneratedFile> generatedSource(String type) {
    List<GeneratedFile> generated =
        generatedFiles.stream()
            .filter(file ->
                file.kind() == GeneratedFile.Kind.SOURCE
                    || recording.compilesResource(file.location(), file.content()))
            .toList();
    return Stream.concat(
            generated.stream().filter(file -> file.typeName().filter(type::equals).isPresent()),
            generated.stream()
                .filter(file ->
                    Declarations.binaryNamesIn(file.path(), new String(file.bytes(), UTF_8))
                        .containsKey(type)))
        .findFirst();
  }

  /** The generated file of any kind with this path. */
  public Optional<GeneratedFile> generatedFile(String path) {
    return generatedFiles.stream().filter(file -> file.path().equals(path)).findFirst();
  }

  /** The calls to {@code process} in all rounds, in order. */
  public List<Invocation> invocations() {
    return rounds().stream().flatMap(round -> round.invocations().stream()).toList();
  }

  /** The Java stubs that kapt made of the Kotlin sources; none under any other compiler. */
  public List<Source> kaptStubs() {
    return recording.stubs();
  }

  /**
   * The symbols that KSP's processors deferred in their last call to {@code process}, and so never
   * processed. KSP itself says nothing of them.
   *
   * @throws IllegalStateException under any other compiler, or if no processor was called
   */
  public List<String> leftDeferred() {
    if (recording.hasClaims() || invocations().isEmpty()) {
      throw new IllegalStateException(
          "No KSP processor was called, so nothing is known of deferred symbols.\n\n"
              + transcript());
    }
    return Deferred.leftIn(recording);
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
    return recording.refusals() != null;
  }

  /**
   * The calls that the Filer refused.
   *
   * @throws IllegalStateException if the compilation ran without a wrapped environment
   */
  public List<RefusedCall> refusedCalls() {
    return Value.fromWrappedEnvironment(recording.refusals(), "Refused Filer calls").stream()
        .map(RefusedCall::new)
        .toList();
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
   * output), kapt's {@code stubs/} and {@code transcript.txt} into a folder, for a look.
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
      for (Source stub : kaptStubs()) {
        write(folder.resolve("stubs"), stub);
      }
      for (Source classFile : classFiles()) {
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
        rounds().stream()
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
