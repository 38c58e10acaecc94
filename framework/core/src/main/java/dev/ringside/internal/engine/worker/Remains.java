package dev.ringside.internal.engine.worker;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Clears away what a worker leaves. No step throws, so that none keeps the next from running. */
final class Remains {
  private Remains() {}

  static void killWithDescendants(ProcessHandle process) {
    // They are listed first, since the children of a dead process are no longer its own.
    List<ProcessHandle> descendants = process.descendants().toList();
    if (!process.equals(ProcessHandle.current())) {
      process.destroyForcibly();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** Tries again if a processor that is still running adds or removes files meanwhile. */
  static void deleteFolder(Path folder) {
    for (int attempt = 0; attempt < 10 && Files.exists(folder); attempt++) {
      try {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      } catch (IOException changedMeanwhile) {
        Thread.onSpinWait();
      }
    }
  }

  static void close(Closeable resource) {
    try {
      resource.close();
    } catch (IOException ignored) {
      // Its other end is gone.
    }
  }
}
