package dev.ringside.javapoet;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ringside.source.Source;

/**
 * Turns the specs of Palantir's JavaPoet into inputs and expectations. Square's JavaPoet needs no
 * adapter: use {@code Source.of(javaFile.toJavaFileObject())}.
 */
@SuppressWarnings("exports") // Whoever uses this package has JavaPoet.
public final class Poet {
  private Poet() {}

  /** A file, to compile or to expect. */
  public static Source source(JavaFile file) {
    return Source.of(file.toJavaFileObject());
  }

  /** A top-level type in a package, to compile or to expect. */
  public static Source source(String packageName, TypeSpec type) {
    return source(JavaFile.builder(packageName, type).build());
  }

  /** A method or constructor, for {@code containsMembers}. */
  public static String member(MethodSpec method) {
    return method.toString();
  }

  /** A field, for {@code containsMembers}. */
  public static String member(FieldSpec field) {
    return field.toString();
  }

  /** A nested type, for {@code containsMembers}. */
  public static String member(TypeSpec type) {
    return type.toString();
  }
}
