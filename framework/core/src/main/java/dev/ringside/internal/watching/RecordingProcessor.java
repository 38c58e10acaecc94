package dev.ringside.internal.watching;

import dev.ringside.internal.bytecode.Alias;
import dev.ringside.internal.declarations.GradleDeclarations;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.request.Tool;
import java.security.CodeSource;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Completion;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Passes the compiler's calls on to one processor and records them. */
public class RecordingProcessor implements Processor {
  /** Compilers put the name of a processor's class into their warnings. */
  private static final ClassValue<Alias<RecordingProcessor>> NAMED_LIKE =
      new ClassValue<>() {
        @Override
        protected Alias<RecordingProcessor> computeValue(Class<?> real) {
          return new Alias<>(RecordingProcessor.class, real.getName());
        }
      };

  private final Processor delegate;
  private final ProcessorName id;
  private final Recorder recorder;
  private final Set<String> optionsRead = ConcurrentHashMap.newKeySet();
  private final GradleDeclarations.Subject identity;
  private final ToolNotes toolNotes;
  private @Nullable Messager messager;
  private Timeline.@Nullable OpenCall initialization;
  private @Nullable Set<String> supportedTypes;
  private Set<String> supportedOptions = Set.of();
  private @Nullable SourceVersion supportedVersion;

  public RecordingProcessor(Processor delegate, ProcessorName id, Recorder recorder) {
    this.delegate = delegate;
    this.id = id;
    this.recorder = recorder;
    CodeSource code = delegate.getClass().getProtectionDomain().getCodeSource();
    this.identity =
        new GradleDeclarations.Subject(
            id.className(),
            code == null ? "" : Objects.toString(code.getLocation(), ""),
            recorder.wasDiscovered(delegate));
    this.toolNotes = new ToolNotes(recorder.wrapping.declaredKindOf(identity));
  }

  static RecordingProcessor of(Processor real, ProcessorName id, Recorder recorder) {
    return NAMED_LIKE.get(real.getClass()).newInstance(real, id, recorder);
  }

  @Override
  public void init(ProcessingEnvironment environment) {
    messager = environment.getMessager();
    ProcessingEnvironment handed = isWrapped() ? wrap(environment) : environment;
    recordCall(
        null,
        () -> {
          delegate.init(handed);
          return false;
        });
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // It only passes on what the real processor returns.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (delegate instanceof Stubbed stub) {
      stub.enterRound(recorder.timeline.round(), id.position());
    }
    toolNotes.offered(annotations, round, supportedTypes != null && supportedTypes.contains("*"));
    return recordCall(ElementNames.ofAll(annotations), () -> delegate.process(annotations, round));
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    supportedTypes =
        askForNames("getSupportedAnnotationTypes", delegate::getSupportedAnnotationTypes);
    return supportedTypes;
  }

  @Override
  public Set<String> getSupportedOptions() {
    supportedOptions = askForNames("getSupportedOptions", delegate::getSupportedOptions);
    toolNotes.supports(supportedOptions);
    return supportedOptions;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    supportedVersion =
        askAfterInit("getSupportedSourceVersion", delegate::getSupportedSourceVersion);
    return supportedVersion;
  }

  @Override
  public Iterable<? extends Completion> getCompletions(
      Element element, AnnotationMirror annotation, ExecutableElement member, String userText) {
    return delegate.getCompletions(element, annotation, member, userText);
  }

  RecordedProcessor describe() {
    return new RecordedProcessor(
        id,
        role(),
        identity.codeSource(),
        identity.discovered(),
        messager != null,
        supportedTypes != null ? supportedTypes : declaredTypes().orElse(null),
        supportedOptions,
        supportedVersion == null ? null : supportedVersion.name(),
        isWrapped() ? optionsRead : null,
        toolNotes.recorded());
  }

  boolean isWrapped() {
    return recorder.wrapping.coversAll() || toolNotes.isDeclared();
  }

  /** What this processor, if it is a stub, was told to do and has not done. */
  Optional<String> dutyLeftUndone() {
    return delegate instanceof Stubbed stub ? stub.dutyLeftUndone() : Optional.empty();
  }

  private ProcessingEnvironment wrap(ProcessingEnvironment real) {
    ProcessingEnvironment wrapper = new WrappedEnvironment(real, recorder, optionsRead, toolNotes);
    return recorder.wrapping.tool() == Tool.IDE ? IdeProxy.of(real, wrapper) : wrapper;
  }

  private RecordedProcessor.Role role() {
    if (delegate instanceof Stubbed) {
      return RecordedProcessor.Role.STUB;
    }
    return delegate instanceof Onlooker
        ? RecordedProcessor.Role.ONLOOKER
        : RecordedProcessor.Role.REAL;
  }

  private boolean recordCall(@Nullable Set<String> offered, BooleanSupplier body) {
    Timeline.OpenCall call = recorder.timeline.add(id, delegate instanceof Stubbed, offered);
    initialization = offered == null ? call : initialization;
    call.threw = true;
    call.returned = during(call, offered == null ? "init" : "process", () -> watched(body));
    call.threw = false;
    return call.returned;
  }

  private boolean watched(BooleanSupplier body) {
    FloodWatch watch = new FloodWatch(recorder.timeline, recorder.limits);
    try (watch) {
      return body.getAsBoolean();
    }
  }

  /** What a processor reports as it describes itself counts as part of its initialisation. */
  private <T> T askAfterInit(String method, Supplier<T> question) {
    return initialization == null
        ? ask(method, question)
        : during(initialization, method, question);
  }

  private <T> T during(Timeline.OpenCall call, String method, Supplier<T> body) {
    recorder.timeline.nowRunning(call);
    recorder.messages.mark(Objects.requireNonNull(messager));
    long start = System.nanoTime();
    try {
      return ask(method, body);
    } finally {
      call.nanos += System.nanoTime() - start;
      recorder.timeline.nowRunning(null);
      recorder.messages.mark(messager);
    }
  }

  private Set<String> askForNames(String method, Supplier<Set<String>> question) {
    return askAfterInit(
        method,
        () -> {
          Set<String> names = Objects.requireNonNull(question.get(), method + " returned null");
          names.forEach(name -> Objects.requireNonNull(name, method + " returned a null name"));
          return names;
        });
  }

  private <T> T ask(String method, Supplier<T> question) {
    try {
      T answer = Objects.requireNonNull(question.get(), method + " returned null");
      if (recorder.timeline.halt() instanceof Halt.Limit swallowed) {
        throw new Error(swallowed.description());
      }
      return answer;
    } catch (Throwable thrown) {
      recorder.timeline.halt(new Halt.Crash(id, method, recorder.timeline.round(), thrown));
      throw thrown;
    }
  }

  /** What a processor that was never asked would have answered, where its annotation settles it. */
  private Optional<Set<String>> declaredTypes() {
    Class<?> type = delegate.getClass();
    try {
      if (delegate instanceof Stubbed) {
        return Optional.of(delegate.getSupportedAnnotationTypes());
      }
      return type.getMethod("getSupportedAnnotationTypes").getDeclaringClass()
              == AbstractProcessor.class
          ? Optional.ofNullable(type.getAnnotation(SupportedAnnotationTypes.class))
              .map(annotation -> new HashSet<>(List.of(annotation.value())))
          : Optional.empty();
    } catch (NoSuchMethodException | LinkageError unknown) {
      return Optional.empty();
    }
  }
}
