package dev.ringside.buildtools;

/** Released processors, each on paths of its own. */
final class Released {
  static final Setup AUTO_SERVICE = Setup.released("auto-service");
  static final Setup AUTO_VALUE = Setup.released("auto-value");
  static final Setup CLASSINDEX = Setup.released("classindex");
  static final Setup DAGGER = Setup.released("dagger");
  static final Setup DSL_JSON = Setup.released("dsl-json");
  static final Setup LOMBOK = Setup.released("lombok");
  static final Setup SPRING_BOOT = Setup.released("spring-boot", "-parameters");

  /** Without these it writes the time, and the class of the environment. */
  static final Setup MAPSTRUCT =
      Setup.released(
          "mapstruct",
          "-Amapstruct.suppressGeneratorTimestamp=true",
          "-Amapstruct.suppressGeneratorVersionInfoComment=true");

  private Released() {}
}
