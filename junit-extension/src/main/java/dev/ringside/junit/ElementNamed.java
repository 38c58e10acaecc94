package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Passes an element to a {@link ProcessorTest}, which then runs inside the first round. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface ElementNamed {
  /** A name as {@link dev.ringside.Model#element} takes it, such as {@code demo.Point#x}. */
  String value();
}
