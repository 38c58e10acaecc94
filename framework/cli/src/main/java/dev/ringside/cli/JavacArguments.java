package dev.ringside.cli;

import dev.ringside.internal.syntax.SystemCompiler;
import dev.ringside.internal.text.NearNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.OptionChecker;

/**
 * The arguments that are not Ringside's own.
 *
 * @param ignored options that a build passes, and that mean nothing here
 */
record JavacArguments(List<String> options, List<String> ignored, List<Path> sources) {
  /** Nothing is written to the disk, and only the sources that are named are read. */
  private static final Set<String> IGNORED =
      Set.of("-d", "-s", "-h", "-sourcepath", "--source-path");

  static JavacArguments of(
      List<String> arguments, Collection<String> ownOptions, CompilerChoice compiler) {
    JavaCompiler javac = SystemCompiler.get();
    OptionChecker files = javac.getStandardFileManager(null, null, null);
    JavacArguments split =
        new JavacArguments(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (!argument.startsWith("-")) {
        split.sources.add(sourceAt(argument));
        continue;
      } else if (argument.startsWith("-K") && compiler != CompilerChoice.JAVAC) {
        split.options.add(argument);
        continue;
      }
      String name = argument.split("=", 2)[0];
      int values = Math.max(javac.isSupportedOption(argument), files.isSupportedOption(argument));
      if (values < 0) {
        throw new IllegalArgumentException(
            "Neither Ringside nor javac has the option "
                + name
                + "."
                + NearNames.hint(name, ownOptions));
      }
      List<String> whole = new ArrayList<>(List.of(argument));
      if (values > 0 && !argument.matches("(?s).*[=:].*")) {
        if (!rest.hasNext()) {
          throw new IllegalArgumentException(
              "javac's option " + argument + " needs a value. See --help.");
        }
        whole.add(rest.next());
      }
      if (IGNORED.contains(name)) {
        split.ignored.add(name);
      } else {
        split.options.addAll(whole);
      }
    }
    return split;
  }

  /** As a path it would be the working folder, though it is mostly a variable that is not set. */
  private static Path sourceAt(String argument) {
    if (argument.isEmpty()) {
      throw new IllegalArgumentException(
          "An argument is empty. For the working folder, write a dot.");
    }
    return Path.of(argument);
  }
}
