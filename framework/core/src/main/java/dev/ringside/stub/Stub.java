package dev.ringside.stub;

import dev.ringside.ProcessorSupplier;
import dev.ringside.source.Source;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/**
 * A ready processor to compete with the one under test. A stub is immutable, and supplies a new
 * processor for each compilation:
 *
 * <pre>{@code
 * TestCompiler.javac().withProcessors(Stub.claiming(Entity.class), LogProcessor::new)
 * }</pre>
 *
 * <p>Assertions know a stub by its name: {@code Observer}, {@code Claimer}, {@code Generator},
 * {@code Reporter} or {@code Thrower}, unless it is {@link #named}.
 *
 * <p>If a stub does not get to generate, report or throw as it was told, the compilation throws an
 * {@link AssertionError} that says why.
 */
@SuppressWarnings("serial") // Its collections are the JDK's immutable ones, which are serializable.
public final class Stub implements ProcessorSupplier {
  private static final long serialVersionUID = 1L;

  /** What a stub does when it is first called: it reports a text, or throws an exception. */
  record FirstCall(String duty, @Nullable String error, @Nullable RuntimeException exception)
      implements Serializable {}

  /** A file, and the round in which to generate it. */
  record DueFile(int round, Source file) implements Serializable {}

  final String name;
  final Set<String> supported;
  final boolean claims;
  final List<DueFile> filesByRound;
  final @Nullable FirstCall firstCall;

  private Stub(
      String name,
      Set<String> supported,
      boolean claims,
      List<DueFile> filesByRound,
      @Nullable FirstCall firstCall) {
    this.name = name;
    this.supported = supported;
    this.claims = claims;
    this.filesByRound = filesByRound;
    this.firstCall = firstCall;
  }

  /** Supports these annotation names or patterns, or {@code *} if none is given; returns false. */
  public static Stub observing(String... annotations) {
    return new Stub("Observer", patterns(annotations), false, List.of(), null);
  }

  /** Supports this annotation, and returns false. */
  public static Stub observing(Class<? extends Annotation> annotation) {
    return observing(annotation.getCanonicalName());
  }

  /** Supports these annotation names or patterns, or {@code *} if none is given; returns true. */
  public static Stub claiming(String... annotations) {
    return new Stub("Claimer", patterns(annotations), true, List.of(), null);
  }

  /** Supports this annotation, and returns true. */
  public static Stub claiming(Class<? extends Annotation> annotation) {
    return claiming(annotation.getCanonicalName());
  }

  /** Observes everything, and generates files as {@link #andGenerating} does. */
  public static Stub generating(int round, Source... files) {
    return observing().named("Generator").andGenerating(round, files);
  }

  /** Observes everything, and reports an error without a position when it is first called. */
  public static Stub reportingError(String text) {
    return new Stub(
        "Reporter",
        patterns(),
        false,
        List.of(),
        new FirstCall("report \"" + text + "\"", text, null));
  }

  /** Observes everything, and throws when it is first called. */
  public static Stub throwing(RuntimeException exception) {
    return new Stub(
        "Thrower",
        patterns(),
        false,
        List.of(),
        new FirstCall("throw " + exception, null, exception));
  }

  /**
   * This stub, which also generates these sources and resources in a round, counted from 1. A round
   * follows only if something was generated, so in each earlier round the stub generates an empty
   * class in the package {@code ringside.filler}.
   */
  public Stub andGenerating(int round, Source... files) {
    if (round < 1) {
      throw new IllegalArgumentException("There is no round " + round + ". Rounds count from 1.");
    }
    List<DueFile> all = new ArrayList<>(filesByRound);
    List.of(files).forEach(file -> all.add(new DueFile(round, file)));
    return new Stub(name, supported, claims, List.copyOf(all), firstCall);
  }

  /** This stub under another name. */
  public Stub named(String newName) {
    if (newName.isBlank() || newName.contains("#")) {
      throw new IllegalArgumentException(
          "A stub's name cannot be blank or hold a #, as \"" + newName + "\" does.");
    }
    return new Stub(newName, supported, claims, filesByRound, firstCall);
  }

  /** A new processor. */
  @Override
  public Processor get() {
    return new StubProcessor(this);
  }

  /** The name. */
  @Override
  public String toString() {
    return name;
  }

  private static Set<String> patterns(String... annotations) {
    return annotations.length == 0 ? Set.of("*") : Set.copyOf(List.of(annotations));
  }
}
