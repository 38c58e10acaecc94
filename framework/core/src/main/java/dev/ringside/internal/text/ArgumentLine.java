package dev.ringside.internal.text;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A line, split as javac splits one in an argument file.
 *
 * @param goesOn whether it ends in a backslash inside quotes, which joins it with the next one
 */
public record ArgumentLine(List<String> arguments, boolean hasComment, boolean goesOn) {
  private static final String BLANKS = " \t\f";
  private static final String ESCAPES = "nrtf";
  private static final String ESCAPED = "\n\r\t\f";

  /** A line with those that it goes on in, which are taken from the following ones. */
  public static ArgumentLine of(String first, Iterator<String> following) {
    String joined = first;
    while (of(joined).goesOn() && following.hasNext()) {
      String next = following.next().strip();
      joined = next.isEmpty() ? joined : joined.substring(0, joined.length() - 1) + next;
    }
    return of(joined);
  }

  public static ArgumentLine of(String line) {
    List<String> arguments = new ArrayList<>();
    StringBuilder argument = null;
    char quote = 0;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (quote == 0 && BLANKS.indexOf(c) >= 0) {
        if (argument != null) {
          arguments.add(argument.toString());
        }
        argument = null;
        continue;
      }
      if (argument == null && c == '#') {
        return new ArgumentLine(arguments, true, false);
      }
      argument = argument == null ? new StringBuilder() : argument;
      if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
        quote = quote == 0 ? c : 0;
      } else if (quote == 0 || c != '\\') {
        argument.append(c);
      } else if (++at < line.length()) {
        int escape = ESCAPES.indexOf(line.charAt(at));
        argument.append(escape < 0 ? line.charAt(at) : ESCAPED.charAt(escape));
      } else {
        arguments.add(argument.toString());
        return new ArgumentLine(arguments, false, true);
      }
    }
    if (argument != null) {
      arguments.add(argument.toString());
    }
    return new ArgumentLine(arguments, false, false);
  }

  /** The argument in quotes, so that it is read as it is. */
  public static String quoted(String argument) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int at = 0; at < argument.length(); at++) {
      char c = argument.charAt(at);
      int escape = ESCAPED.indexOf(c);
      quoted.append(escape >= 0 || c == '"' || c == '\\' ? "\\" : "");
      quoted.append(escape >= 0 ? ESCAPES.charAt(escape) : c);
    }
    return quoted + "\"";
  }
}
