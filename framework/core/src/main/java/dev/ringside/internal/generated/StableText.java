package dev.ringside.internal.generated;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.source.Source;
import java.util.regex.Pattern;

/** Takes out of a generated file what may vary between two builds of the same sources. */
public final class StableText {
  /** They hold dates and the names of tools by design, even where they stand in a comment. */
  private static final Pattern GENERATED_ARGUMENTS =
      Pattern.compile(
          "(@(?:[\\w.]+\\.)?Generated\\s*\\()((?:\"(?:\\\\.|[^\"\\\\])*+\"|[^()\"])*+)\\)");

  private StableText() {}

  /** It keeps the file's line ends, and so its line numbers. */
  public static byte[] of(Source file) {
    if (!file.isCode()) {
      return file.bytes();
    }
    return GENERATED_ARGUMENTS
        .matcher(new String(file.bytes(), UTF_8))
        .replaceAll(found -> "$1" + found.group(2).replaceAll("[^\\n]", "") + ")")
        .getBytes(UTF_8);
  }
}
