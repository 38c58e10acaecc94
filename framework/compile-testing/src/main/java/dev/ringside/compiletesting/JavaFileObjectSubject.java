package dev.ringside.compiletesting;

import static com.google.common.truth.Fact.simpleFact;
import static com.google.common.truth.Truth.assertAbout;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteSource;
import com.google.common.truth.FailureMetadata;
import com.google.common.truth.StringSubject;
import com.google.common.truth.Subject;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.nio.charset.Charset;
import java.util.Arrays;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Truth assertions about a file object. A failure about a generated file ends with the transcript.
 */
public final class JavaFileObjectSubject extends Subject {
  private final @Nullable JavaFileObject actual;

  private JavaFileObjectSubject(FailureMetadata metadata, @Nullable JavaFileObject actual) {
    super(metadata, actual);
    this.actual = actual;
  }

  /** The factory for {@code assertAbout} and {@code expect.about}. */
  public static Subject.Factory<JavaFileObjectSubject, JavaFileObject> javaFileObjects() {
    return JavaFileObjectSubject::new;
  }

  /** Starts an assertion. */
  public static JavaFileObjectSubject assertThat(@Nullable JavaFileObject actual) {
    return assertAbout(javaFileObjects()).that(actual);
  }

  @Override
  protected String actualCustomStringRepresentation() {
    return actual == null ? "null" : actual.getName();
  }

  /** The other is a file object with the same bytes, whatever its name. */
  @Override
  public void isEqualTo(@Nullable Object other) {
    if (actual != null && other instanceof JavaFileObject file) {
      hasBytes(Contents.bytes(file));
    } else {
      super.isEqualTo(other);
    }
  }

  /** The file has exactly these bytes. */
  public void hasContents(ByteSource expected) {
    hasBytes(Contents.bytes(expected));
  }

  /** Goes on with the file's bytes as text in this charset, with line ends as they are. */
  public StringSubject contentsAsString(Charset charset) {
    return check("contents()").that(new String(Contents.bytes(file()), charset));
  }

  /** As {@link #contentsAsString}, for UTF-8. */
  public StringSubject contentsAsUtf8String() {
    return contentsAsString(UTF_8);
  }

  /**
   * The two sources say the same, as {@link SourceComparison#standard} judges.
   *
   * @throws IllegalStateException if one of them does not parse
   */
  public void hasSourceEquivalentTo(JavaFileObject expectedSource) {
    Equivalence.whole(expectedSource, file())
        .ifPresent(difference ->
            fail("to be equivalent to " + expectedSource.getName() + ".\n" + difference));
  }

  /**
   * The source is equivalent to the pattern, except that it may have more imports, and its classes
   * more fields, methods and member types. Interfaces, enums and records must have all their
   * members in the pattern.
   *
   * @throws IllegalStateException if one of them does not parse
   */
  public void containsElementsIn(JavaFileObject expectedPattern) {
    SourcePattern.mismatch(expectedPattern, file())
        .ifPresent(difference ->
            fail(
                "to contain the declarations of "
                    + expectedPattern.getName()
                    + ".\n"
                    + difference));
  }

  private void hasBytes(byte[] expected) {
    byte[] bytes = Contents.bytes(file());
    int at = Arrays.mismatch(expected, bytes);
    if (at >= 0) {
      fail(
          "to have the expected bytes, but it differs at byte "
              + at
              + SourceComparison.standard()
                  .compare(Source.at("content", expected), Source.at("content", bytes))
                  .map(difference -> ".\n" + difference)
                  .orElse(", and only in its line ends or a byte-order mark."));
    }
  }

  private void fail(String rest) {
    String transcript =
        actual instanceof OutputFiles.Output output ? "\n\n" + output.compilation.transcript() : "";
    failWithoutActual(simpleFact("Expected " + file().getName() + " " + rest + transcript));
  }

  private JavaFileObject file() {
    return requireNonNull(actual, "The file is null.");
  }
}
