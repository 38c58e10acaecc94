package dev.ringside.internal.engine.worker;

import static java.util.stream.Collectors.joining;

import dev.ringside.internal.classpath.InheritedPaths;
import dev.ringside.internal.jdks.JdkHome;
import dev.ringside.internal.request.Host;
import dev.ringside.internal.resources.TestLoader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a worker's JVM is started. Workers that are started alike can stand in for each other. */
record Launch(
    Path jdk,
    List<String> flags,
    List<Path> classPath,
    List<String> defaults,
    @Nullable ZoneId zone,
    boolean worksElsewhere) {
  /** These are among this JVM's flags already, of which a worker gets only some. */
  private static final List<String> FLAG_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Where a flag names files. Gradle names those of its coverage agent by relative paths. */
  private static final Pattern PATHS_IN_A_FLAG =
      Pattern.compile(
          "(?<=^-javaagent:)[^=]+|(?<=[=,]destfile=)[^,]+|(?<=^-Djava\\.io\\.tmpdir=).+"
              + "|(?<=^--module-path=|^--upgrade-module-path=).+|(?<=^--patch-module=[^=]{1,200}=).+");

  static Launch on(Host host) {
    Locale locale = Objects.requireNonNullElse(host.locale(), Locale.getDefault());
    Locale formats =
        Objects.requireNonNullElse(host.locale(), Locale.getDefault(Locale.Category.FORMAT));
    List<String> flags = new ArrayList<>(InheritedFlags.OF_THIS_JVM);
    Path own = Path.of(System.getProperty("java.home"));
    Path jdk = Objects.requireNonNullElse(host.jdk(), own);
    if (jdk.equals(own)) {
      // An audit's worker gets too few compilations for the optimising JIT compiler to pay off.
      flags.add("-XX:TieredStopAtLevel=1");
    }
    flags.add("-Duser.language=" + locale.getLanguage());
    flags.add("-Duser.country=" + locale.getCountry());
    if (host.worksElsewhere()) {
      flags.removeIf(flag -> flag.startsWith("-Duser.dir="));
    }
    if (host.charset() != null) {
      flags.add("-Dfile.encoding=" + host.charset());
    }
    if (host.lineSeparator() != null) {
      flags.add("-Dline.separator=" + host.lineSeparator());
    }
    // From 24 on, a JDK does not start with this flag.
    flags.removeIf(
        flag -> flag.equals("-Djava.security.manager=allow") && JdkHome.featureOf(jdk) >= 24);
    return new Launch(
        jdk,
        flags.stream().map(Launch::withAbsolutePaths).toList(),
        InheritedPaths.classPathOf(TestLoader.get()).stream().map(Path::toAbsolutePath).toList(),
        List.of(locale.toLanguageTag(), formats.toLanguageTag()),
        host.zone(),
        host.worksElsewhere());
  }

  Launch plus(List<String> moreFlags) {
    List<String> all = Stream.concat(flags.stream(), moreFlags.stream()).toList();
    return new Launch(jdk, all, classPath, defaults, zone, worksElsewhere);
  }

  Process start(Path folder, Path socket) throws IOException {
    List<String> arguments = new ArrayList<>(flags);
    arguments.add("-cp");
    arguments.add(classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    arguments.add(WorkerMain.class.getName());
    arguments.addAll(defaults);
    arguments.addAll(
        List.of(folder.toAbsolutePath().toString(), socket.toAbsolutePath().toString()));
    // A command line has too little room for a long class path.
    Path file =
        Files.write(
            folder.resolve("arguments"),
            arguments.stream()
                .map(Launch::quoted)
                .collect(joining("\n"))
                .getBytes(Charset.forName(System.getProperty("native.encoding"))));
    ProcessBuilder builder =
        new ProcessBuilder(
            jdk.resolve("bin").resolve("java").toString(), "@" + file.toAbsolutePath());
    builder.environment().keySet().removeAll(FLAG_VARIABLES);
    if (worksElsewhere) {
      builder.directory(Files.createDirectory(folder.resolve("elsewhere")).toFile());
    }
    return builder.redirectErrorStream(true).start();
  }

  /** A worker may have another working folder. */
  private static String withAbsolutePaths(String flag) {
    return PATHS_IN_A_FLAG
        .matcher(flag)
        .replaceAll(paths ->
            Matcher.quoteReplacement(
                Stream.of(paths.group().split(File.pathSeparator, -1))
                    .map(path -> new File(path).getAbsolutePath())
                    .collect(joining(File.pathSeparator))));
  }

  /** As the launcher reads an argument file. */
  private static String quoted(String argument) {
    return '"'
        + argument
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
        + '"';
  }
}
