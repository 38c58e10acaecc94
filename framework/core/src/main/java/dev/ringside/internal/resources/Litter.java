package dev.ringside.internal.resources;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The fixed list of files that editors, systems and version control leave in folders. */
public final class Litter {
  private static final Pattern NAME =
      Pattern.compile(
          "\\.(git|gitattributes|gitignore|gitkeep|keep|svn|hg|editorconfig|idea|vscode|DS_Store)"
              + "|(?i:Thumbs\\.db|desktop\\.ini)|\\._.+|.+~|.+\\.orig|\\..+\\.swp");

  private Litter() {}

  /** Whether a path with forward slashes names such a file, or one in such a folder. */
  public static boolean includes(String path) {
    return Arrays.stream(path.split("/", -1)).anyMatch(name -> NAME.matcher(name).matches());
  }
}
