import org.jspecify.annotations.NullMarked;

/** Declarative tests of annotation processors for JUnit Jupiter. */
@NullMarked
module dev.ringside.junit {
  requires transitive dev.ringside;
  requires transitive org.junit.jupiter.api;

  exports dev.ringside.junit;

  opens dev.ringside.junit to
      org.junit.platform.commons;
}
