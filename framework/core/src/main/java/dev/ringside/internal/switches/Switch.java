package dev.ringside.internal.switches;

import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A setting for a whole run. It comes from a system property or an environment variable, which must
 * agree, or else from JUnit's configuration.
 */
public enum Switch {
  UPDATE("update", "false", "true", "all"),
  ACCEPT("accept", "false", "true"),
  AUDIT("audit", "false", "true"),
  KOTLIN_IN_THIS_JVM("kotlin.inThisJvm", "false", "true"),
  REPORT("report", "failed", "all", "none"),
  REPORT_DIR("report.dir"),
  RESOURCES("resources"),
  SAVE_CASES("saveCases");

  static final String PREFIX = "ringside.";

  /** Most hosts set the first. Jenkins, Azure Pipelines and TeamCity have their own. */
  private static final List<String> CI_VARIABLES =
      List.of("CI", "JENKINS_URL", "TF_BUILD", "TEAMCITY_VERSION");

  private final String key;
  private final String variable;

  /** The default comes first. Empty for a switch that takes a path. */
  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> choices;

  Switch(String name, String... choices) {
    this.key = PREFIX + name;
    this.variable = "RINGSIDE_" + name();
    this.choices = List.of(choices);
  }

  /** Its name as a system property and in JUnit's configuration. */
  public String key() {
    return key;
  }

  String variable() {
    return variable;
  }

  public boolean isOn() {
    return !value().equals("false");
  }

  /** Its value for the test of this thread; empty for a path that is not set. */
  public String value() {
    return valueWith(JunitConfiguration.ofThisThread());
  }

  public String valueWith(JunitConfiguration configuration) {
    Misspellings.refuse();
    String property = checked(key, System.getProperty(key, ""));
    String exported = checked(variable, Objects.toString(System.getenv(variable), ""));
    if (!property.isEmpty() && !exported.isEmpty() && !property.equals(exported)) {
      throw new IllegalStateException(
          "The system property %s is %s, but the environment variable %s is %s. Set only one of them."
              .formatted(key, property, variable, exported));
    }
    if (!property.isEmpty() || !exported.isEmpty()) {
      return property.isEmpty() ? exported : property;
    }
    refuseCommittedRewrite();
    String configured = checked(key, configuration.get(key).orElse(""));
    return configured.isEmpty() && !choices.isEmpty() ? choices.get(0) : configured;
  }

  /** A file that was committed with such a switch on would let every later change pass. */
  private void refuseCommittedRewrite() {
    if ((this == UPDATE || this == ACCEPT)
        && CI_VARIABLES.stream().anyMatch(name -> System.getenv(name) != null)
        && !JunitFile.ofTheTests().getProperty(key, "").strip().matches("(?i)(false)?")) {
      throw new IllegalStateException(
          key
              + " is on in "
              + JunitFile.NAME
              + ", so this CI run would check nothing against the"
              + " stored files. Remove that line.");
    }
  }

  private String checked(String name, String written) {
    if (choices.isEmpty() || written.isBlank()) {
      return written.strip();
    }
    String choice = written.strip().toLowerCase(Locale.ROOT);
    if (!choices.contains(choice)) {
      List<String> sorted = choices.stream().sorted().toList();
      throw new IllegalStateException(
          "%s must be %s or %s, not %s."
              .formatted(
                  name,
                  String.join(", ", sorted.subList(0, sorted.size() - 1)),
                  sorted.get(sorted.size() - 1),
                  written));
    }
    return choice;
  }
}
