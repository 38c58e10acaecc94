package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Passes a type to a {@link ProcessorTest}, which then runs inside the first round. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface TypeNamed {
  /**
   * A type as {@link dev.ringside.Model#typeMirror} takes it, such as {@code java.util.List<?>}.
   */
  String value();
}
