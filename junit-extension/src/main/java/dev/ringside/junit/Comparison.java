package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * How sources are compared: the options of {@link dev.ringside.source.SourceComparison}. They hold
 * for golden folders, and for each assertion in the test that is not given a comparison of its own.
 * The nearest one counts, as with {@link Processors}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(WatchingExtension.class)
@SuppressWarnings("exports") // Only JUnit uses the extension.
public @interface Comparison {
  /** Whether Javadoc is compared. */
  boolean comparingJavadoc() default false;

  /** Whether all comments are compared, Javadoc too. */
  boolean comparingComments() default false;

  /** Whether members may come in any order. */
  boolean ignoringMemberOrder() default false;

  /** Annotations to ignore, such as {@code "Generated"}. */
  String[] ignoringAnnotations() default {};

  /** Whether an imported name equals its qualified form. */
  boolean resolvingImports() default false;

  /** Regular expressions for text that may vary. An audit uses them too. */
  String[] masking() default {};
}
