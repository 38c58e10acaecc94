package dev.ringside.kotlin.internal;

import com.google.common.collect.ForwardingMap;
import com.google.devtools.ksp.ApiFeatures;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.recording.Caller;
import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.ProcessorName;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.SeenByTool;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import kotlin.sequences.SequencesKt;
import org.jspecify.annotations.Nullable;

/** Stands in for one provider and its processor, and records their calls. */
final class KspWatcher implements SymbolProcessorProvider, SymbolProcessor {
  private final SymbolProcessorProvider provider;
  private final ProcessorName name;
  private final boolean discovered;
  private final KspTimeline timeline;
  private final KspFiles files;
  private final Set<String> optionsRead = ConcurrentHashMap.newKeySet();
  private @Nullable SymbolProcessor processor;

  KspWatcher(
      SymbolProcessorProvider provider,
      ProcessorName name,
      boolean discovered,
      KspTimeline timeline,
      KspFiles files) {
    this.provider = provider;
    this.name = name;
    this.discovered = discovered;
    this.timeline = timeline;
    this.files = files;
  }

  @Override
  @SuppressWarnings("deprecation") // Processors still use it, so it is passed on.
  public SymbolProcessor create(SymbolProcessorEnvironment real) {
    SymbolProcessorEnvironment watched =
        new SymbolProcessorEnvironment(
            timeline.isWrapped() ? notingReads(real.getOptions()) : real.getOptions(),
            real.getKotlinVersion(),
            files.watch(real.getCodeGenerator()),
            real.getLogger(),
            real.getApiVersion(),
            real.getCompilerVersion(),
            real.getPlatforms(),
            real.getKspVersion(),
            // KSP knows the processor only as this watcher.
            itself -> real.getRegisterProcessorForNewFeatures().invoke(this));
    timeline.enterCreate();
    record(
        "create",
        () -> {
          processor = Objects.requireNonNull(provider.create(watched), "create returned null");
          return List.of();
        });
    return this;
  }

  @Override
  public List<KSAnnotated> process(Resolver resolver) {
    timeline.enterProcess(
        name, SequencesKt.toList(resolver.getNewFiles()).stream().map(files::pathOf).toList());
    return record(
        "process",
        () -> Objects.requireNonNull(processor().process(resolver), "process returned null"));
  }

  @Override
  public void finish() {
    timeline.enterLastRound(false);
    record(
        "finish",
        () -> {
          processor().finish();
          return List.of();
        });
  }

  @Override
  public void onError() {
    timeline.enterLastRound(true);
    record(
        "onError",
        () -> {
          processor().onError();
          return List.of();
        });
  }

  @Override
  public ApiFeatures getApiFeatures() {
    return processor().getApiFeatures();
  }

  RecordedProcessor describe() {
    CodeSource code = provider.getClass().getProtectionDomain().getCodeSource();
    return new RecordedProcessor(
        name,
        RecordedProcessor.Role.REAL,
        code == null ? "" : Objects.toString(code.getLocation(), ""),
        discovered,
        processor != null,
        null,
        Set.of(),
        null,
        timeline.isWrapped() ? optionsRead : null,
        new SeenByTool(SeenByTool.Kind.NOT_INCREMENTAL, List.of(), Set.of(), Set.of()));
  }

  private SymbolProcessor processor() {
    return Objects.requireNonNull(processor);
  }

  @CanIgnoreReturnValue
  private List<KSAnnotated> record(String method, Supplier<List<KSAnnotated>> body) {
    Caller caller = timeline.begin(name);
    long start = System.nanoTime();
    List<String> deferred = List.of();
    boolean threw = true;
    try {
      List<KSAnnotated> symbols = body.get();
      deferred = symbols.stream().distinct().map(this::nameOf).toList();
      if (timeline.halt() instanceof Halt.Limit swallowed) {
        throw new Error(swallowed.description());
      }
      threw = false;
      return symbols;
    } catch (Throwable thrown) {
      timeline.halt(new Halt.Crash(name, method, caller.round(), thrown));
      throw thrown;
    } finally {
      Set<String> offered = method.equals("create") ? null : Set.of();
      timeline.end(
          new RecordedCall(caller, offered, false, threw, deferred, System.nanoTime() - start));
      files.chargeTo(caller);
    }
  }

  /** What has no qualified name, such as a parameter, is named after what holds it. */
  private String nameOf(KSNode symbol) {
    if (symbol instanceof KSFile file) {
      return files.pathOf(file);
    } else if (symbol instanceof KSDeclaration named && named.getQualifiedName() != null) {
      return named.getQualifiedName().asString();
    }
    KSNode parent = symbol.getParent();
    return (parent == null ? "" : nameOf(parent) + ".") + symbol;
  }

  private Map<String, String> notingReads(Map<String, String> options) {
    return new ForwardingMap<>() {
      @Override
      protected Map<String, String> delegate() {
        return options;
      }

      @Override
      public @Nullable String get(@Nullable Object key) {
        optionsRead.add(String.valueOf(key));
        return super.get(key);
      }

      @Override
      public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
      }
    };
  }
}
