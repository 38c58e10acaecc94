package dev.ringside.junit;

import static java.util.stream.Collectors.joining;

import dev.ringside.audit.Check;
import dev.ringside.internal.text.NearNames;
import dev.ringside.source.Source;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a case's {@code settings.txt} says.
 *
 * @param path where the file is, to show to the user
 * @param needs the lines that choose cells of the matrix, by their keys
 */
record CaseSettings(String path, Map<String, Need> needs, Set<Check> waived) {
  static final CaseSettings NONE = new CaseSettings("", Map.of(), Set.of());

  static final int LAST_VERSION = 999;

  private static final List<String> KEYS = List.of("releases", "jdks", "compilers", "waiving");
  private static final Pattern VERSIONS =
      Pattern.compile("([1-9]\\d{0,2})(?:(\\+)|\\h*-\\h*([1-9]\\d{0,2}))?");

  /** What a line asks of a cell. */
  record Need(String line, Predicate<Variant> isMetBy) {}

  static CaseSettings read(String path, String text) {
    Map<String, Need> needs = new LinkedHashMap<>();
    Set<Check> waived = EnumSet.noneOf(Check.class);
    Set<String> seen = new HashSet<>();
    List<String> lines = text.lines().map(line -> line.replaceFirst("#.*", "").strip()).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isEmpty()) {
        continue;
      }
      String place = "In " + path + ":" + (i + 1) + ", ";
      String[] parts = line.split("\\h*=\\h*", 2);
      String key = parts[0];
      if (parts.length < 2 || parts[1].isEmpty()) {
        throw new IllegalArgumentException(
            place + "\"" + line + "\" is no setting. Write one such as releases = 16+.");
      }
      requireOneOf(KEYS, key, place);
      if (!seen.add(key)) {
        throw new IllegalArgumentException(
            place + key + " is set again. Put its values on one line, with commas.");
      }
      List<String> values = List.of(parts[1].split("\\h*,\\h*", -1));
      switch (key) {
        case "waiving" -> waived.addAll(constants(Check.values(), values, place));
        case "compilers" -> {
          List<CompilerKind> kinds = constants(CompilerKind.values(), values, place);
          needs.put(key, new Need(line, cell -> kinds.contains(cell.compiler())));
        }
        case "jdks" ->
            needs.put(key, new Need(line, versions(values, place, Variant::jdkInEffect)));
        default ->
            needs.put(key, new Need(line, versions(values, place, Variant::releaseInEffect)));
      }
    }
    return new CaseSettings(path, needs, waived);
  }

  boolean namesReleases() {
    return needs.containsKey("releases");
  }

  /** Why the case leaves a cell out, if it does. The options may set the release. */
  Optional<String> objectionTo(Variant cell, List<String> options) {
    Variant actual =
        cell.release().isPresent()
            ? cell
            : new Variant(cell.compiler(), cell.jdk(), Variant.releaseIn(options));
    return needs.values().stream()
        .filter(need -> !need.isMetBy().test(actual))
        .findFirst()
        .map(need -> path + " asks for " + need.line() + ".");
  }

  /** Describes a marker or an option for a compiler that these settings leave out. */
  Optional<String> idleDeclarationIn(List<Source> sources, List<String> options) {
    Need need = needs.get("compilers");
    return Stream.of(CompilerKind.values())
        .filter(kind ->
            need != null
                && !need.isMetBy()
                    .test(new Variant(kind, OptionalInt.empty(), OptionalInt.empty())))
        .filter(kind ->
            options.stream()
                    .anyMatch(
                        option -> CompilerOption.parse(option).onlyFor().equals(Optional.of(kind)))
                || sources.stream()
                    .anyMatch(file -> file.isCode() && Usage.hasAMarkerFor(kind, file.text())))
        .findFirst()
        .map(kind ->
            "has a case with a marker or an option for "
                + kind
                + ", but "
                + this
                + " Remove one of them.");
  }

  @Override
  public String toString() {
    return path
        + " asks for "
        + needs.values().stream().map(Need::line).collect(joining(" and "))
        + ".";
  }

  private static Predicate<Variant> versions(
      List<String> ranges, String place, ToIntFunction<Variant> version) {
    Predicate<Variant> any = cell -> false;
    for (String range : ranges) {
      Matcher parts = VERSIONS.matcher(range);
      if (!parts.matches()
          || (parts.group(3) != null
              && Integer.parseInt(parts.group(3)) < Integer.parseInt(parts.group(1)))) {
        throw new IllegalArgumentException(
            place + "\"" + range + "\" is no version. Write 17, 11-17, or 16+ for 16 and later.");
      }
      int first = Integer.parseInt(parts.group(1));
      int last =
          parts.group(2) != null
              ? LAST_VERSION
              : Integer.parseInt(Objects.requireNonNullElse(parts.group(3), parts.group(1)));
      any = any.or(cell -> version.applyAsInt(cell) >= first && version.applyAsInt(cell) <= last);
    }
    return any;
  }

  private static <E extends Enum<E>> List<E> constants(E[] all, List<String> names, String place) {
    List<String> known = Stream.of(all).map(Enum::name).toList();
    return names.stream()
        .map(name -> all[requireOneOf(known, name.toUpperCase(Locale.ROOT), place)])
        .toList();
  }

  private static int requireOneOf(List<String> known, String word, String place) {
    if (!known.contains(word)) {
      throw new IllegalArgumentException(
          place
              + "\""
              + word
              + "\" is none of "
              + String.join(", ", known)
              + "."
              + NearNames.hint(word, known));
    }
    return known.indexOf(word);
  }
}
