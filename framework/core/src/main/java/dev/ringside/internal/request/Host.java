package dev.ringside.internal.request;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The JVM in which a request runs. A part that is null is as in the tests' JVM.
 *
 * @param worksElsewhere whether its working folder is an empty one of its own
 */
public record Host(
    @Nullable Path jdk,
    @Nullable Locale locale,
    @Nullable String charset,
    @Nullable String lineSeparator,
    @Nullable ZoneId zone,
    boolean worksElsewhere)
    implements Serializable {
  public static final Host THIS_JVM = new Host(null, null, null, null, null, false);

  public Host withJdk(Path home) {
    return new Host(home, locale, charset, lineSeparator, zone, worksElsewhere);
  }

  public Host withLocale(Locale byDefault) {
    return new Host(jdk, byDefault, charset, lineSeparator, zone, worksElsewhere);
  }

  public Host withCharset(String byDefault) {
    return new Host(jdk, locale, byDefault, lineSeparator, zone, worksElsewhere);
  }

  public Host withLineSeparator(String separator) {
    return new Host(jdk, locale, charset, separator, zone, worksElsewhere);
  }

  public Host withZone(ZoneId byDefault) {
    return new Host(jdk, locale, charset, lineSeparator, byDefault, worksElsewhere);
  }

  public Host workingElsewhere() {
    return new Host(jdk, locale, charset, lineSeparator, zone, true);
  }
}
