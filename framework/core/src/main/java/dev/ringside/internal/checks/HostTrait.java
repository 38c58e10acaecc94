package dev.ringside.internal.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.request.Host;
import java.nio.charset.Charset;
import java.text.DecimalFormatSymbols;
import java.time.ZoneId;
import java.util.Locale;
import java.util.regex.Pattern;

/** One way in which a user's JVM can differ from that of the tests. */
enum HostTrait {
  LOCALE("default locale", "[\\u0660-\\u0669\\u0130\\u0131]"),
  LINE_SEPARATOR("line separator", "\r\n"),
  CHARSET("default charset", "[?\\uFFFD\\u00C3]"),
  WORKING_FOLDER("working folder", "ringside-worker-|NoSuchFile|FileNotFound"),
  TIME_ZONE("time zone", "Chatham|St_Johns");

  private static final ZoneId FAR_EAST = ZoneId.of("Pacific/Chatham");

  private final String words;
  private final Pattern trace;

  HostTrait(String words, String trace) {
    this.words = words;
    this.trace = Pattern.compile(trace);
  }

  /** The host with this trait unlike that of the tests' JVM. */
  Host variedIn(Host host) {
    return switch (this) {
      case LOCALE -> host.withLocale(strangeLocale());
      case LINE_SEPARATOR ->
          host.withLineSeparator(System.lineSeparator().equals("\n") ? "\r\n" : "\n");
      case CHARSET ->
          host.withCharset(Charset.defaultCharset().equals(UTF_8) ? "ISO-8859-1" : "UTF-8");
      case WORKING_FOLDER -> host.workingElsewhere();
      case TIME_ZONE ->
          host.withZone(
              ZoneId.systemDefault().equals(FAR_EAST) ? ZoneId.of("America/St_Johns") : FAR_EAST);
    };
  }

  /** Only a guess, by which the likely cause is tried first. */
  boolean seemsToCause(Change change) {
    return trace.matcher(change.subject() + change.after()).find()
        != trace.matcher(change.before()).find();
  }

  /** The same on every machine. */
  String rule() {
    return "with another " + words;
  }

  /** Turkish case rules and Arabic digits at once, but the usual ones where this JVM has those. */
  static Locale strangeLocale() {
    return Locale.forLanguageTag(
        (hasTurkishCaseRules() ? "en-US" : "tr-TR") + (hasOtherDigits() ? "" : "-u-nu-arab"));
  }

  static boolean hasTurkishCaseRules() {
    return !"I".toLowerCase(Locale.getDefault()).equals("i");
  }

  static boolean hasOtherDigits() {
    return DecimalFormatSymbols.getInstance().getZeroDigit() != '0';
  }
}
