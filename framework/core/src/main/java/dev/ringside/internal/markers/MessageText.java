package dev.ringside.internal.markers;

import dev.ringside.result.Message;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Looks for words in a message. */
public final class MessageText {
  private static final Pattern BLANKS = Pattern.compile("[\\h\\v]+");

  private MessageText() {}

  /** Blanks and line ends count as one blank, since compilers indent a message's later lines. */
  public static boolean contains(Message message, String text) {
    return plain(message.text()).contains(plain(text));
  }

  private static String plain(String text) {
    return BLANKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ");
  }
}
