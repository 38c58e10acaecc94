package dev.ringside.internal.checks;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds one day's date in a text, in the ways in which programs write dates. */
final class Dates {
  private static final List<String> PATTERNS =
      List.of(
          "yyyy-MM-dd",
          "yyyy/MM/dd",
          "yyyy.MM.dd",
          "yyyy_MM_dd",
          "yyyyMMdd",
          "yyyy-M-d",
          "yyyy/M/d",
          "dd.MM.yyyy",
          "d.M.yyyy",
          "dd/MM/yyyy",
          "d/M/yyyy",
          "dd-MM-yyyy",
          "dd.MM.yy",
          "dd/MM/yy",
          "MM/dd/yyyy",
          "M/d/yyyy",
          "MM-dd-yyyy",
          "MM/dd/yy",
          "M/d/yy",
          "MMM d, yyyy",
          "MMM dd, yyyy",
          "MMMM d, yyyy",
          "MMMM dd, yyyy",
          "MMM d yyyy",
          "MMM dd yyyy",
          "d MMM yyyy",
          "dd MMM yyyy",
          "d MMMM yyyy",
          "dd MMMM yyyy",
          "dd-MMM-yyyy",
          "d-MMM-yyyy");

  /** Each spelling of the day, and the next day in the same form. */
  private final Map<String, String> next = new LinkedHashMap<>();

  private final Pattern any;

  /** A spelling that is among the inputs may have been copied from there, and is passed over. */
  Dates(LocalDate day, List<String> inputs) {
    formats()
        .forEach(format -> next.putIfAbsent(format.format(day), format.format(day.plusDays(1))));
    next.keySet().removeIf(date -> inputs.stream().anyMatch(input -> input.contains(date)));
    List<String> longestFirst =
        next.keySet().stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .toList();
    // Hours, minutes and seconds may follow without a gap, but no other digits.
    any =
        Pattern.compile(
            "(?<!\\d)(?:" + String.join("|", longestFirst) + ")(?=(?:\\d{4}|\\d{6})?(?!\\d))");
  }

  String aDayLater(String text) {
    return any.matcher(text)
        .replaceAll(
            date -> Matcher.quoteReplacement(next.getOrDefault(date.group(), date.group())));
  }

  private static Stream<DateTimeFormatter> formats() {
    return Stream.concat(
            PATTERNS.stream().map(pattern -> DateTimeFormatter.ofPattern(pattern, Locale.US)),
            Stream.of(FormatStyle.values()).map(DateTimeFormatter::ofLocalizedDate))
        .flatMap(format ->
            Stream.of(Locale.US, Locale.getDefault(Locale.Category.FORMAT))
                .map(format::withLocale));
  }
}
