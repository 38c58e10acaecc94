package dev.ringside.internal.request;

/** A part of a request cannot reach another JVM as what it is. The message has the remedy. */
public final class UnportableException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public UnportableException(String message) {
    super(message);
  }

  public static UnportableException cannotLoad(Throwable reason) {
    return new UnportableException(
        "The JVM that is to run the processors, on JDK "
            + Runtime.version().feature()
            + ", cannot load a class: "
            + reason
            + (reason instanceof UnsupportedClassVersionError
                ? ". Compile the processors and the tests for that release or an older one."
                : ". It has only the jars and folders of the test's class path."));
  }
}
