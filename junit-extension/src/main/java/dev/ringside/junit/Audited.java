package dev.ringside.junit;

import dev.ringside.audit.Check;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Also runs an {@link dev.ringside.audit.Audit} on the fixture of a {@link ProcessorTest}, or on
 * each of its cases, and fails on any finding that is not accepted. The nearest one counts, as with
 * {@link Processors}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith({WatchingExtension.class, RingsideExtension.class})
@SuppressWarnings("exports") // Only JUnit uses the extensions.
public @interface Audited {
  /** The checks to run, each of which must then apply. By default all that apply. */
  Check[] only() default {};

  /** The checks to leave out. */
  Check[] waiving() default {};

  /**
   * A file in the test resources, such as {@code accepted-findings.txt}, that lists the findings
   * which may pass. A run with {@code -Dringside.accept=true} writes it. Tests can share one.
   */
  String accepted() default "";

  /**
   * One class from each jar or folder that the processor's users have on their class path, as for
   * {@link dev.ringside.audit.Audit#withRuntimeClassPath}.
   */
  Class<?>[] runtimeClassPathOf() default {};

  /** As {@link dev.ringside.audit.Audit#withJavaLangNeighbours}. */
  boolean javaLangNeighbours() default false;
}
