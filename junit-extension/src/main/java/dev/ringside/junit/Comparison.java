package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How golden files are compared: the options of {@link dev.ringside.source.SourceComparison}. The
 * nearest one counts, as with {@link Processors}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Comparison {
  /** Whether Javadoc is compared. */
  boolean comparingJavadoc() default false;

  /** Whether members may come in any order. */
  boolean ignoringMemberOrder() default false;

  /** Annotations to ignore, such as {@code "Generated"}. */
  String[] ignoringAnnotations() default {};

  /** Whether an imported name equals its qualified form. */
  boolean resolvingImports() default false;

  /** Regular expressions for text that may vary. An audit uses them too. */
  String[] masking() default {};
}
