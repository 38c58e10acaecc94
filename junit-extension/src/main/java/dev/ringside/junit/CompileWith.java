package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Defaults for {@link ProcessorTest} and for an injected {@link dev.ringside.TestCompiler}, found
 * where {@link Processors} is. Sources, options and modes add up from the outside in; of compilers,
 * JDKs and releases the nearest count.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith({WatchingExtension.class, RingsideExtension.class})
@SuppressWarnings("exports") // Only JUnit uses the extensions.
public @interface CompileWith {
  /**
   * Resources, or folders of them, to compile with each fixture. An injected compiler compiles only
   * what it is given.
   */
  String[] sources() default {};

  /** As {@link ProcessorTest#options}. */
  String[] options() default {};

  /** As {@link ProcessorTest#compilers}. */
  CompilerKind[] compilers() default {};

  /** As {@link ProcessorTest#jdks}. */
  int[] jdks() default {};

  /** As {@link ProcessorTest#releases}. */
  int[] releases() default {};

  /** As {@link dev.ringside.TestCompiler#onDisk}. */
  boolean onDisk() default false;

  /** As {@link dev.ringside.TestCompiler#withWrappedEnvironment}. */
  boolean wrappedEnvironment() default false;
}
