package dev.ringside.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of the jar. */
@Command(
    name = "ringside",
    description = "Looks at annotation processors, with no test to write.",
    subcommands = {AuditCommand.class, TraceCommand.class},
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nThe status is 0, or 1 for findings, or 2 for misuse.")
public final class Main {
  static final int FINE = 0;
  static final int FINDINGS = 1;
  static final int MISUSE = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this text.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Shows Ringside's version.")
  boolean version;

  private Main() {}

  /** Runs a command, and ends the JVM with its status. */
  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    // What processors print must not get into the result, which may be JSON.
    System.setOut(System.err);
    System.exit(run(List.of(arguments), out, new PrintWriter(System.err, true, UTF_8)));
  }

  static int run(List<String> arguments, PrintWriter out, PrintWriter err) {
    try {
      List<String> all = ArgumentFiles.expand(arguments);
      // If the parser knew -p, it would take javac's -parameters for a misspelling of that.
      all.replaceAll(argument -> argument.equals("-p") ? "--module-path" : argument);
      return parser(out, err).execute(all.toArray(String[]::new));
    } catch (RuntimeException | Error e) {
      return stop(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static CommandLine parser(PrintWriter out, PrintWriter err) {
    CommandLine parser =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setPosixClusteredShortOptionsAllowed(false)
            .setUsageHelpWidth(100)
            .setUsageHelpLongOptionsMaxWidth(32)
            .setParameterExceptionHandler(Main::refuse)
            .setExecutionExceptionHandler((thrown, command, parsed) -> stop(thrown, err));
    // That is how javac's own options get through.
    parser
        .getSubcommands()
        .values()
        .forEach(one -> one.setUnmatchedOptionsArePositionalParams(true));
    String version = Main.class.getPackage().getImplementationVersion();
    parser
        .getCommandSpec()
        .version("Ringside " + Objects.requireNonNullElse(version, "unpackaged"));
    return parser;
  }

  private static int refuse(ParameterException misuse, String[] arguments) {
    CommandLine command = misuse.getCommandLine();
    command.getErr().println("ringside: " + misuse.getMessage());
    UnmatchedArgumentException.printSuggestions(misuse, command.getErr());
    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
    return MISUSE;
  }

  /** Whatever has gone wrong, it must not pass for a finding. */
  private static int stop(Throwable thrown, PrintWriter err) {
    if (thrown instanceof InvalidPathException path) {
      err.println(
          "ringside: "
              + path.getMessage()
              + "\nFor a name with accents, use a locale such as LC_ALL=C.UTF-8.");
    } else if (thrown instanceof IllegalArgumentException
        || thrown instanceof UncheckedIOException) {
      err.println("ringside: " + thrown.getMessage());
    } else {
      thrown.printStackTrace(err);
    }
    return MISUSE;
  }
}
