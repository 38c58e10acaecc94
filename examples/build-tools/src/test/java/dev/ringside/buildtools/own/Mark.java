package dev.ringside.buildtools.own;

/** What this module's own processors work on. */
public @interface Mark {
  int value() default 0;
}
