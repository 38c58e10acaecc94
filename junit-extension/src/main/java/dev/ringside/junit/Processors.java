package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The default processors for {@link ProcessorTest} and for an injected {@link
 * dev.ringside.TestCompiler}. The nearest one counts: on the method, its class, a superclass or an
 * enclosing class, directly or through an annotation of your own.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith({WatchingExtension.class, RingsideExtension.class})
@SuppressWarnings("exports") // Only JUnit uses the extensions.
public @interface Processors {
  /** The processors, in order. Each compilation gets new instances. */
  Class<? extends Processor>[] value() default {};

  /** KSP's providers, in order. They run under {@link CompilerKind#KSP}, and only there. */
  Class<?>[] providers() default {};

  /**
   * The name of a method without parameters in the test class, whose processors run after those of
   * {@link #value}. It is called for each compilation, and returns a processor, a stub or other
   * supplier, or a list of these. For KSP it returns providers in the same way.
   */
  String factory() default "";
}
