package dev.ringside.internal.variations;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The members that share a word, such as {@code total}, {@code getTotal} and {@code setTotal}.
 * Processors pair them by that word, so they change together.
 */
record Property(String word, List<Member> members) {
  private static final Pattern ACCESSOR = Pattern.compile("(get|is|set|with)(\\p{Lu}.*)");

  static List<Property> among(List<Member> members) {
    return members.stream()
        .collect(groupingBy(member -> wordOf(member.name()), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .map(entry -> new Property(entry.getKey(), entry.getValue()))
        .toList();
  }

  static String prefixOf(String name) {
    Matcher accessor = ACCESSOR.matcher(name);
    return accessor.matches() ? accessor.group(1) : "";
  }

  static String wordOf(String name) {
    int start = prefixOf(name).length();
    return start == 0
        ? name
        : Character.toLowerCase(name.charAt(start)) + name.substring(start + 1);
  }

  static String spelled(String prefix, String word) {
    return prefix.isEmpty()
        ? word
        : prefix + Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  Property within(DeclaredType type) {
    return new Property(
        word, members.stream().filter(one -> one.owner().equals(type.name())).toList());
  }

  boolean has(Member.Kind kind) {
    return members.stream().anyMatch(member -> member.kind() == kind);
  }

  boolean isParameter() {
    return members.stream().allMatch(member -> member.kind() == Member.Kind.PARAMETER);
  }

  /** The places that have the type of the first. */
  List<Member.Value> values() {
    List<Member.Value> all = members.stream().map(Member::value).filter(Objects::nonNull).toList();
    return all.stream().filter(value -> value.type().equals(all.get(0).type())).toList();
  }

  List<Span> spans() {
    return members.stream().map(Member::whole).toList();
  }
}
