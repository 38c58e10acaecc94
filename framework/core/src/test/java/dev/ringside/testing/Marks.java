package dev.ringside.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/** Annotations for fixtures, which find them on the test's class path. */
public final class Marks {
  public static final String IMPORT = "import dev.ringside.testing.Marks.*; ";

  private Marks() {}

  public @interface A {}

  public @interface B {}

  public @interface C {}

  @Inherited
  public @interface Inheritable {}

  @Repeatable(Rs.class)
  public @interface R {}

  public @interface Rs {
    R[] value();
  }

  @Target(ElementType.TYPE_USE)
  public @interface Use {}

  @Inheritable
  public static class Parent {}

  /** The qualified name of one of these annotations; "*" stays as it is. */
  public static String named(String simpleName) {
    return simpleName.equals("*") ? "*" : Marks.class.getName() + "." + simpleName;
  }
}
