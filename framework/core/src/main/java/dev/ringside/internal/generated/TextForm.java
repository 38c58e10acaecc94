package dev.ringside.internal.generated;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ringside.internal.text.ByteOrderMark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a comparison forgives an expected file, since editors change it: line ends and a byte-order
 * mark. Between two outputs of a processor, these count.
 */
public final class TextForm {
  private TextForm() {}

  /** Says how the second of two files that are equal as text still differs from the first. */
  public static Optional<String> change(byte[] before, byte[] after) {
    if (ByteOrderMark.starts(before) && !ByteOrderMark.starts(after)) {
      return Optional.of("it no longer starts with a byte-order mark");
    }
    String old = lineEndsOf(before);
    String now = lineEndsOf(after);
    return old.equals(now) || old.isEmpty() || now.isEmpty()
        ? Optional.empty()
        : Optional.of("its lines end in " + now + " in place of " + old);
  }

  private static String lineEndsOf(byte[] content) {
    String text = new String(content, ISO_8859_1);
    String others = text.replace("\r\n", "");
    List<String> kinds = new ArrayList<>();
    if (others.length() < text.length()) {
      kinds.add("CRLF");
    }
    if (others.contains("\n")) {
      kinds.add("LF");
    }
    if (others.contains("\r")) {
      kinds.add("CR");
    }
    return String.join(" and ", kinds);
  }
}
