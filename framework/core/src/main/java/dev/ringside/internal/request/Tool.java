package dev.ringside.internal.request;

/** The build tool whose ways a compilation follows. */
public enum Tool {
  /** Maven's folders, with no option or wrapper added. */
  NONE("javac"),
  MAVEN("Maven"),
  GRADLE("Gradle"),
  IDE("IntelliJ");

  private final String title;

  Tool(String title) {
    this.title = title;
  }

  /** Such a tool gives javac no source path, and notes where each class comes from. */
  public boolean compilesInParts() {
    return this == GRADLE || this == IDE;
  }

  /** The request as this tool makes it. */
  public Request applyTo(Request request) {
    return request.with(Request.TOOL, this).with(Request.WRAPPER_OF, this);
  }

  @Override
  public String toString() {
    return title;
  }
}
