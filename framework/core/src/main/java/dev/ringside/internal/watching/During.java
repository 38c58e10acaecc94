package dev.ringside.internal.watching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file or message, and the processor call that it came from, if any. */
record During<T>(Timeline.@Nullable OpenCall call, T value) {
  static <T> List<T> values(List<During<T>> all) {
    return all.stream().map(During::value).toList();
  }

  static <T> Map<Timeline.OpenCall, List<T>> byCall(List<During<T>> all) {
    Map<Timeline.OpenCall, List<T>> byCall = new HashMap<>();
    for (During<T> one : all) {
      if (one.call != null) {
        byCall.computeIfAbsent(one.call, call -> new ArrayList<>()).add(one.value);
      }
    }
    return byCall;
  }
}
