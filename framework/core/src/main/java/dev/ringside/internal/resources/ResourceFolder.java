package dev.ringside.internal.resources;

/** The top folder whose files are resources at the rest of their path, whatever their names. */
public final class ResourceFolder {
  public static final String PREFIX = "@resources/";

  private ResourceFolder() {}

  public static boolean holds(String path) {
    return path.startsWith(PREFIX);
  }
}
