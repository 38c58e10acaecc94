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
 * @param isNew whether it must not have compiled before, so that no static state is left in it
 */
public record Host(
    @Nullable Path jdk,
    @Nullable Locale locale,
    @Nullable String charset,
    @Nullable String lineSeparator,
    @Nullable ZoneId zone,
    boolean worksElsewhere,
    boolean isNew)
    implements Serializable {
  public static final Host THIS_JVM = new Host(null, null, null, null, null, false, false);

  public Host withJdk(Path home) {
    return new Host(home, locale, charset, lineSeparator, zone, worksElsewhere, isNew);
  }

  public Host withLocale(Locale byDefault) {
    return new Host(jdk, byDefault, charset, lineSeparator, zone, worksElsewhere, isNew);
  }

  public Host withCharset(String byDefault) {
    return new Host(jdk, locale, byDefault, lineSeparator, zone, worksElsewhere, isNew);
  }

  public Host withLineSeparator(String separator) {
    return new Host(jdk, locale, charset, separator, zone, worksElsewhere, isNew);
  }

  public Host withZone(ZoneId byDefault) {
    return new Host(jdk, locale, charset, lineSeparator, byDefault, worksElsewhere, isNew);
  }

  public Host workingElsewhere() {
    return new Host(jdk, locale, charset, lineSeparator, zone, true, isNew);
  }

  public Host startedAnew() {
    return new Host(jdk, locale, charset, lineSeparator, zone, worksElsewhere, true);
  }
}
