package dev.ringside.assertj;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.ringside.internal.expect.FileExpectation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import javax.tools.JavaFileObject;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.SoftAssertions;
import org.jspecify.annotations.Nullable;

/** Assertions on a generated file. */
@SuppressWarnings("exports") // Whoever uses this package has AssertJ.
public final class GeneratedFileAssert
    extends ExpectationAssert<GeneratedFileAssert, GeneratedFile, FileExpectation> {
  GeneratedFileAssert(@Nullable GeneratedFile actual) {
    super(actual, GeneratedFileAssert.class, null);
  }

  /** Goes on with these options and masks for comparing. */
  public GeneratedFileAssert using(SourceComparison comparison) {
    return navigate(it -> it.using(comparison), FileExpectation::file, GeneratedFileAssert::new);
  }

  /** The file says the same as this text, whatever its layout and comments. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert isEquivalentTo(String expected) {
    return check(it -> it.isEquivalentTo(expected));
  }

  /** The file says the same as this source, whatever its layout and comments. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert isEquivalentTo(Source expected) {
    return check(it -> it.isEquivalentTo(expected));
  }

  /** The file says the same as this file object, whatever its layout and comments. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert isEquivalentTo(JavaFileObject expected) {
    return check(it -> it.isEquivalentTo(Source.of(expected)));
  }

  /** The file has the package, imports, types and members of this source, and maybe more. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert containsElementsIn(String expected) {
    return check(it -> it.containsElementsIn(expected));
  }

  /** As {@link #containsElementsIn(String)}. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert containsElementsIn(Source expected) {
    return check(it -> it.containsElementsIn(expected));
  }

  /** As {@link #containsElementsIn(String)}. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert containsElementsIn(JavaFileObject expected) {
    return check(it -> it.containsElementsIn(Source.of(expected)));
  }

  /**
   * The type that the file was named by, or else its main type, declares these members and maybe
   * more. Within one string, enum constants and initialisers that may depend on each other keep
   * their order.
   */
  @CanIgnoreReturnValue
  public GeneratedFileAssert containsMembers(String... members) {
    return check(it -> it.containsMembers(members));
  }

  /** The file has exactly this text, whatever its line ends. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert hasText(String expected) {
    return check(it -> it.hasText(expected));
  }

  /** The file has exactly these bytes. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert hasBytes(byte[] expected) {
    return check(it -> it.hasBytes(expected));
  }

  /** This processor created the file. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert wasGeneratedBy(Class<?> processor) {
    return check(it -> it.wasGeneratedBy(processor.getName()));
  }

  /**
   * As {@link #wasGeneratedBy(Class)}, by name, such as {@code Claimer} or {@code LogProcessor#2}.
   */
  @CanIgnoreReturnValue
  public GeneratedFileAssert wasGeneratedBy(String processor) {
    return check(it -> it.wasGeneratedBy(processor));
  }

  /** The file was created in this round. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert wasCreatedInRound(int round) {
    return check(it -> it.wasCreatedInRound(round));
  }

  /** The file was closed in this round. */
  @CanIgnoreReturnValue
  public GeneratedFileAssert wasClosedInRound(int round) {
    return check(it -> it.wasClosedInRound(round));
  }

  /**
   * The Filer was given exactly these originating elements, such as {@code demo.Point} or {@code
   * demo.Point#x}. Needs a wrapped environment.
   */
  @CanIgnoreReturnValue
  public GeneratedFileAssert hasOrigins(String... elements) {
    return check(it -> it.hasOrigins(elements));
  }

  /** Goes on with AssertJ's own assertions on the file's text, in which every line ends in LF. */
  public AbstractStringAssert<?> text() {
    String text = narrow(FileExpectation::text);
    // After a soft failure on the way here, what follows goes to a collector that nobody reads.
    SoftAssertions collector = text == null ? new SoftAssertions() : softly;
    return (collector == null ? Assertions.assertThat(text) : collector.assertThat(text))
        .as("%s", info.hasDescription() ? info.descriptionText() : String.valueOf(actual));
  }
}
