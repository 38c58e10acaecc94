package dev.ringside.internal.accepted;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.internal.switches.Switch;
import dev.ringside.source.Source;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A file of accepted findings. Many audits may share one, on several threads and in several JVMs,
 * so each use holds a lock on it. A file that does not exist accepts nothing.
 *
 * @param checks the names with which a finding can start
 */
public record AcceptedFile(Path path, Collection<String> checks) {
  public static final String FLAG = Switch.ACCEPT.key();

  /** A JVM can hold only one lock on a file. */
  private static final Object ONE_THREAD = new Object();

  /** Whether this run rewrites such files. A golden update never does. */
  public static boolean acceptsToday() {
    return Switch.ACCEPT.isOn();
  }

  /** A name or a finding as the file spells it. */
  public static String spelt(String text) {
    return AcceptedText.spelt(text);
  }

  /** The names of the audits that have accepted findings. */
  public Set<String> audits() {
    return read().audits();
  }

  public List<String> findingsOf(String audit, int jdk) {
    return read().findingsOf(audit, jdk);
  }

  /**
   * Makes the file list what an audit has found, and leaves the lines of other audits alone.
   *
   * @param found all of its findings, accepted ones too
   */
  public void update(String audit, int jdk, List<String> found, List<String> gone) {
    edit(text -> {
      gone.forEach(finding -> text.remove(audit, jdk, finding));
      List<String> missing = new ArrayList<>(found);
      text.findingsOf(audit, jdk).forEach(missing::remove);
      missing.forEach(finding -> text.add(audit, finding));
      if (!text.audits().contains(audit)) {
        text.drop(audit);
      }
    });
  }

  /** Removes all that is accepted for an audit that does not exist. */
  public void drop(String audit) {
    edit(text -> text.drop(audit));
  }

  @SuppressWarnings("try") // The lock is only held.
  private void edit(Consumer<AcceptedText> change) {
    synchronized (ONE_THREAD) {
      // Unlike a channel, this cannot be interrupted halfway through writing.
      try (RandomAccessFile file = openForWriting();
          FileLock lock = file.getChannel().lock()) {
        byte[] before = new byte[Math.toIntExact(file.length())];
        file.readFully(before);
        AcceptedText text = parse(before);
        change.accept(text);
        byte[] after = text.toString().getBytes(UTF_8);
        file.seek(0);
        file.write(after);
        file.setLength(after.length);
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot write the accepted findings: " + e.getMessage(), e);
      }
    }
  }

  private RandomAccessFile openForWriting() throws IOException {
    Files.createDirectories(path.getParent());
    return new RandomAccessFile(path.toFile(), "rw");
  }

  @SuppressWarnings("try") // The lock is only held.
  private AcceptedText read() {
    if (!Files.exists(path)) {
      return parse(new byte[0]);
    }
    synchronized (ONE_THREAD) {
      try (FileInputStream file = new FileInputStream(path.toFile());
          FileLock lock = file.getChannel().lock(0, Long.MAX_VALUE, true)) {
        return parse(file.readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read the accepted findings: " + e.getMessage(), e);
      }
    }
  }

  private AcceptedText parse(byte[] bytes) {
    // This refuses what is not UTF-8, but drops a byte-order mark, which an edit must keep.
    String unused = Source.at(path.getFileName().toString(), bytes).text();
    return new AcceptedText(path, new String(bytes, UTF_8), checks);
  }
}
