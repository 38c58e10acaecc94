package dev.ringside.internal.resources;

import java.util.ArrayList;
import java.util.List;

/** Reads the folders in a path that is written with forward slashes. */
public final class Folders {
  private Folders() {}

  /** For a/b/c these are a and a/b. */
  public static List<String> above(String path) {
    List<String> folders = new ArrayList<>();
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      folders.add(path.substring(0, slash));
    }
    return folders;
  }
}
