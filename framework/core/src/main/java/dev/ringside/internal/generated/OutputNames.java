package dev.ringside.internal.generated;

import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import java.util.List;
import javax.tools.JavaFileManager.Location;
import javax.tools.StandardLocation;

/**
 * Names a generated file by its place and its path. A plain path that ends in {@code .java}, {@code
 * .kt} or {@code .class} means a generated source or class file, and any other means the class
 * output. A resource that is elsewhere, or that has one of those endings, has a prefix.
 */
public final class OutputNames {
  public static final String IN_SOURCE_OUTPUT = "@source-output/";
  public static final String IN_CLASS_OUTPUT = "@class-output/";

  private OutputNames() {}

  public static String of(GeneratedFile file) {
    return prefixOf(file) + file.path();
  }

  /** The name of what is usually at a path in a location. */
  public static String of(Location location, String path) {
    boolean isSource = isNamedLikeASource(path);
    if (location == StandardLocation.SOURCE_OUTPUT) {
      return isSource ? path : IN_SOURCE_OUTPUT + path;
    }
    return isSource ? IN_CLASS_OUTPUT + path : path;
  }

  /**
   * Whether a file's plain path names it too. Where no Kotlin is compiled, a path that ends in
   * {@code .kt} can mean no source, so a resource in the class output needs no prefix.
   */
  public static boolean needsNoPrefix(GeneratedFile file, Compilation compilation) {
    return isResourceNamedLikeKotlin(file) && !compilation.recording().compilesKotlin();
  }

  /** No compiler takes such a file for Kotlin. */
  static boolean isResourceNamedLikeKotlin(GeneratedFile file) {
    return file.location() == StandardLocation.CLASS_OUTPUT && file.content().isKotlin();
  }

  public static String prefixOf(GeneratedFile file) {
    if (file.kind() != GeneratedFile.Kind.RESOURCE) {
      return "";
    }
    if (file.location() == StandardLocation.SOURCE_OUTPUT) {
      return IN_SOURCE_OUTPUT;
    }
    return isNamedLikeASource(file.path()) || file.path().endsWith(".class") ? IN_CLASS_OUTPUT : "";
  }

  public static String withoutPlace(String name) {
    for (String prefix : List.of(IN_SOURCE_OUTPUT, IN_CLASS_OUTPUT)) {
      if (name.startsWith(prefix)) {
        return name.substring(prefix.length());
      }
    }
    return name;
  }

  /** For example "a resource in SOURCE_OUTPUT". */
  static String placeOf(String name) {
    if (name.startsWith(IN_SOURCE_OUTPUT)) {
      return "a resource in SOURCE_OUTPUT";
    }
    if (name.startsWith(IN_CLASS_OUTPUT)) {
      return "a resource in CLASS_OUTPUT";
    }
    if (name.endsWith(".class")) {
      return "a class file from createClassFile";
    }
    if (name.endsWith(".kt")) {
      return "a Kotlin source from KSP or in kapt.kotlin.generated";
    }
    return name.endsWith(".java") ? "a source from createSourceFile" : "a file in CLASS_OUTPUT";
  }

  /** Says who created a file, and when. */
  public static String origin(GeneratedFile file) {
    return file.processorId() + " created " + of(file) + " in round " + file.createdInRound();
  }

  /** Says that a file has the path of a name, but not its place. */
  public static String misplaced(String name, GeneratedFile file) {
    return name
        + " stands for "
        + placeOf(name)
        + ", but "
        + file.processorId()
        + " wrote "
        + placeOf(of(file))
        + ".";
  }

  private static boolean isNamedLikeASource(String path) {
    return path.endsWith(".java") || path.endsWith(".kt");
  }
}
