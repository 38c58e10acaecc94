import org.jspecify.annotations.NullMarked;

/** The API of Google's compile-testing, on Ringside. */
@NullMarked
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module dev.ringside.compiletesting {
  requires transitive com.google.common;
  requires transitive dev.ringside;
  requires transitive junit;
  requires transitive truth;
  requires jdk.compiler;

  exports dev.ringside.compiletesting;
}
