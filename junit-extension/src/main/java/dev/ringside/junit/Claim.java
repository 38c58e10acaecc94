package dev.ringside.junit;

import java.lang.annotation.Annotation;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import javax.annotation.processing.Processor;

/**
 * A processor is called, and claims exactly these annotations; if none is given, it claims none.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({})
public @interface Claim {
  /** The processor. */
  Class<? extends Processor> by() default Processor.class;

  /** In place of {@link #by}: a stub's name, or one of several instances, such as {@code P#2}. */
  String byName() default "";

  /** The annotations. */
  Class<? extends Annotation>[] annotations() default {};

  /** More annotations, by name, such as those that the fixture declares. */
  String[] annotationNames() default {};
}
