package dev.ringside.compiletesting;

import static java.util.Objects.requireNonNull;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Subject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The factory for {@code assertAbout(javaSource()).that(file)}. */
public final class JavaSourceSubjectFactory
    implements Subject.Factory<JavaSourcesSubject.SingleSourceAdapter, JavaFileObject> {
  private JavaSourceSubjectFactory() {}

  /** The factory. */
  public static JavaSourceSubjectFactory javaSource() {
    return new JavaSourceSubjectFactory();
  }

  @Override
  public JavaSourcesSubject.SingleSourceAdapter createSubject(
      FailureMetadata metadata, @Nullable JavaFileObject actual) {
    return new JavaSourcesSubject.SingleSourceAdapter(
        metadata, requireNonNull(actual, "The source is null."));
  }
}
