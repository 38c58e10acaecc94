package dev.ringside.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The three bytes that some editors put before UTF-8 text. */
public final class ByteOrderMark {
  private static final byte[] BYTES = "\uFEFF".getBytes(UTF_8);

  private ByteOrderMark() {}

  public static boolean starts(byte[] content) {
    return Arrays.equals(
        content, 0, Math.min(content.length, BYTES.length), BYTES, 0, BYTES.length);
  }
}
