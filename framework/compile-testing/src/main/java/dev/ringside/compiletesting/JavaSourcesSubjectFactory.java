package dev.ringside.compiletesting;

import static java.util.Objects.requireNonNull;

import com.google.common.truth.FailureMetadata;
import com.google.common.truth.Subject;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The factory for {@code assertAbout(javaSources()).that(files)}. */
public final class JavaSourcesSubjectFactory
    implements Subject.Factory<JavaSourcesSubject, Iterable<? extends JavaFileObject>> {
  private JavaSourcesSubjectFactory() {}

  /** The factory. */
  public static JavaSourcesSubjectFactory javaSources() {
    return new JavaSourcesSubjectFactory();
  }

  @Override
  public JavaSourcesSubject createSubject(
      FailureMetadata metadata, @Nullable Iterable<? extends JavaFileObject> actual) {
    return new JavaSourcesSubject(metadata, requireNonNull(actual, "The sources are null."));
  }
}
