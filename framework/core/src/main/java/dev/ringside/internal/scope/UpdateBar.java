package dev.ringside.internal.scope;

import com.google.common.collect.MapMaker;
import dev.ringside.internal.switches.Switch;
import dev.ringside.result.Compilation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Keeps the output of a compilation that missed an expectation out of golden folders. */
public final class UpdateBar {
  /** Held during each update, so that no compilation is barred between its check and its write. */
  public static final Object LOCK = new Object();

  private static final Map<Compilation, Boolean> BARRED = new MapMaker().weakKeys().makeMap();
  private static final Map<Compilation, List<Runnable>> UNDO = new MapMaker().weakKeys().makeMap();

  private UpdateBar() {}

  /** Whether this run rewrites golden folders instead of comparing with them. */
  public static boolean updatesAreOn() {
    return Switch.UPDATE.isOn();
  }

  /** Refuses later updates from this compilation, and takes back the earlier ones. */
  public static void bar(Compilation compilation) {
    if (updatesAreOn()) {
      synchronized (LOCK) {
        BARRED.put(compilation, true);
        UNDO.getOrDefault(compilation, List.of()).forEach(Runnable::run);
      }
    }
  }

  public static boolean isBarred(Compilation compilation) {
    return BARRED.containsKey(compilation);
  }

  /** Notes how to take an update back. The latest update is taken back first. */
  public static void onBar(Compilation compilation, Runnable undo) {
    synchronized (LOCK) {
      UNDO.computeIfAbsent(compilation, unused -> new ArrayList<>()).add(0, undo);
    }
  }
}
