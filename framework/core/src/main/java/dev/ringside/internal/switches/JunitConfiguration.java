package dev.ringside.internal.switches;

import java.util.Optional;
import java.util.function.Function;

/** The configuration parameters of the JUnit launcher that runs a test. */
public final class JunitConfiguration {
  private static final JunitConfiguration OF_THE_FILE =
      new JunitConfiguration(key -> Optional.ofNullable(JunitFile.ofTheTests().getProperty(key)));

  private static final ThreadLocal<JunitConfiguration> OF_THIS_THREAD =
      ThreadLocal.withInitial(() -> OF_THE_FILE);

  private final Function<String, Optional<String>> parameters;

  public JunitConfiguration(Function<String, Optional<String>> parameters) {
    this.parameters = parameters;
  }

  public static JunitConfiguration ofThisThread() {
    return OF_THIS_THREAD.get();
  }

  /** Makes this the configuration of the current thread, until another one is entered. */
  public void enter() {
    OF_THIS_THREAD.set(this);
  }

  Optional<String> get(String key) {
    return parameters.apply(key);
  }
}
