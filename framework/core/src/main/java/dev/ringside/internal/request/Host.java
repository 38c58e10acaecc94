package dev.ringside.internal.request;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JVM in which a request runs. A part that is null is as in the tests' JVM. */
public record Host(
    @Nullable Path jdk,
    @Nullable Locale locale,
    @Nullable String charset,
    @Nullable String lineSeparator)
    implements Serializable {
  public static final Host THIS_JVM = new Host(null, null, null, null);

  public Host withJdk(Path home) {
    return new Host(home, locale, charset, lineSeparator);
  }

  public Host withLocale(Locale byDefault) {
    return new Host(jdk, byDefault, charset, lineSeparator);
  }
}
