package dev.ringside.buildtools.own;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** As {@link Mark}, but class files lack it. */
@Retention(RetentionPolicy.SOURCE)
public @interface SourceMark {
  int value() default 0;
}
