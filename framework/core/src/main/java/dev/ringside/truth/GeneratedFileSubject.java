package dev.ringside.truth;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.StringSubject;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.FileExpectation;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Propositions about a generated file. */
@SuppressWarnings("exports") // Whoever uses this package has Truth.
public final class GeneratedFileSubject extends ExpectationSubject<FileExpectation> {
  GeneratedFileSubject(FailureMetadata metadata, @Nullable FileExpectation found) {
    super(metadata, found == null ? null : found.file(), found);
  }

  /** Goes on with these options and masks for comparing. */
  public GeneratedFileSubject using(SourceComparison comparison) {
    return navigate("using()", it -> it.using(comparison), GeneratedFileSubject::new);
  }

  /** The file says the same as this text, whatever its layout and comments. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject hasSourceEquivalentTo(String expected) {
    verify(it -> it.isEquivalentTo(expected));
    return this;
  }

  /** The file says the same as this source, whatever its layout and comments. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject hasSourceEquivalentTo(Source expected) {
    verify(it -> it.isEquivalentTo(expected));
    return this;
  }

  /** The file says the same as this file object, whatever its layout and comments. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject hasSourceEquivalentTo(JavaFileObject expected) {
    verify(it -> it.isEquivalentTo(Source.of(expected)));
    return this;
  }

  /** The file has the package, imports, types and members of this source, and maybe more. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject containsElementsIn(String expected) {
    verify(it -> it.containsElementsIn(expected));
    return this;
  }

  /** As {@link #containsElementsIn(String)}. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject containsElementsIn(Source expected) {
    verify(it -> it.containsElementsIn(expected));
    return this;
  }

  /** As {@link #containsElementsIn(String)}. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject containsElementsIn(JavaFileObject expected) {
    verify(it -> it.containsElementsIn(Source.of(expected)));
    return this;
  }

  /**
   * The type that the file was named by, or else its main type, declares these members and maybe
   * more. Within one string, enum constants and initialisers that may depend on each other keep
   * their order.
   */
  @CanIgnoreReturnValue
  public GeneratedFileSubject containsMembers(String... members) {
    verify(it -> it.containsMembers(members));
    return this;
  }

  /** The file has exactly this text, whatever its line ends. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject hasText(String expected) {
    verify(it -> it.hasText(expected));
    return this;
  }

  /** The file has exactly these bytes. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject hasBytes(byte[] expected) {
    verify(it -> it.hasBytes(expected));
    return this;
  }

  /** This processor created the file. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject wasGeneratedBy(Class<?> processor) {
    verify(it -> it.wasGeneratedBy(processor.getName()));
    return this;
  }

  /**
   * As {@link #wasGeneratedBy(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}.
   */
  @CanIgnoreReturnValue
  public GeneratedFileSubject wasGeneratedBy(String processor) {
    verify(it -> it.wasGeneratedBy(processor));
    return this;
  }

  /** The file was created in this round. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject wasCreatedInRound(int round) {
    verify(it -> it.wasCreatedInRound(round));
    return this;
  }

  /** The file was closed in this round. */
  @CanIgnoreReturnValue
  public GeneratedFileSubject wasClosedInRound(int round) {
    verify(it -> it.wasClosedInRound(round));
    return this;
  }

  /**
   * The Filer was given exactly these originating elements, such as {@code demo.Point} or {@code
   * demo.Point#x}. Needs a wrapped environment.
   */
  @CanIgnoreReturnValue
  public GeneratedFileSubject hasOrigins(String... elements) {
    verify(it -> it.hasOrigins(elements));
    return this;
  }

  /** Goes on with Truth's own propositions on the file's text, in which every line ends in LF. */
  public StringSubject contentsAsUtf8String() {
    String text = narrow(FileExpectation::text);
    return checkUnlessFailed("contentsAsUtf8String()", text).that(text);
  }
}
