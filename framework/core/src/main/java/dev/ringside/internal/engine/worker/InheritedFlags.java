package dev.ringside.internal.engine.worker;

import dev.ringside.internal.classpath.InheritedPaths;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The flags of the tests' JVM that a worker needs to behave as it does. */
final class InheritedFlags {
  private static final Pattern PASSED_ON =
      Pattern.compile(
          "(?s)-D.*|--(add-(opens|exports|reads|modules)|(upgrade-)?module-path|patch-module"
              + "|limit-modules|enable-native-access)=.*|--enable-preview"
              + "|-(ea|da|esa|dsa|(en|dis)able(system)?assertions)(:.*)?|-X(mx|ss).*"
              + "|-XX:(TieredStopAtLevel=.*|[+-]Use\\w+GC|[+-]EnableDynamicAgentLoading)");

  /** These name the parent's own main module or class path, or open a port. */
  private static final Pattern KEPT_BACK =
      Pattern.compile(
          "(?s)-D(jdk\\.module\\.|java\\.class\\.path|com\\.sun\\.management\\.|sun\\.java\\.).*"
              + "|--add-modules=ALL-MODULE-PATH");

  /** Other agents, such as an IDE's or a debugger's, talk to a port that is meant for one JVM. */
  private static final Pattern COVERAGE_AGENT =
      Pattern.compile("(?s)-javaagent:([^=]*?(jacoco|kover)[^=/\\\\]*\\.jar)(?:=(.*))?");

  static final List<String> OF_THIS_JVM = ofThisJvm();

  private InheritedFlags() {}

  static List<String> among(List<String> parentFlags) {
    List<String> flags = new ArrayList<>();
    for (String flag : parentFlags) {
      Matcher agent = COVERAGE_AGENT.matcher(flag);
      if (agent.matches()) {
        flags.add(agent.group(2).equals("jacoco") ? appending(agent) : flag);
      } else if (PASSED_ON.matcher(flag).matches() && !KEPT_BACK.matcher(flag).matches()) {
        flags.add(flag);
      }
    }
    return flags;
  }

  private static List<String> ofThisJvm() {
    List<String> flags = new ArrayList<>();
    // Another JDK may lack a collector, and a worker leaves no file of counters if it is killed.
    flags.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:-UsePerfData"));
    flags.addAll(among(ManagementFactory.getRuntimeMXBean().getInputArguments()));
    List<String> modules =
        InheritedPaths.applicationModules().stream()
            .map(module -> module.descriptor().name())
            .toList();
    if (!modules.isEmpty()) {
      flags.add("--add-modules=" + String.join(",", modules));
    }
    return List.copyOf(flags);
  }

  /** The last of two options counts, so the worker adds to the file and opens no port. */
  private static String appending(Matcher jacoco) {
    String options = jacoco.group(3) == null ? "" : jacoco.group(3) + ",";
    return "-javaagent:" + jacoco.group(1) + "=" + options + "append=true,output=file,jmx=false";
  }
}
