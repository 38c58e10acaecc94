package dev.ringside.internal.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.ringside.internal.sourcetree.ModuleLayout;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the tests in a build's other JVMs need of their golden folders. The JVMs share a journal in
 * the build folder, which holds as long as the compiled classes and resources stay the same.
 */
final class OtherJvms {
  /**
   * One test's use of a folder.
   *
   * @param run the test's name and the class that ran it, as far as that is known
   * @param goldens a digest of the golden files that applied when it passed
   */
  private record Use(String test, String run, List<String> overrides, String goldens) {
    boolean holdsFor(GoldenFiles files) {
      return goldens.equals(digestOf(files, overrides));
    }
  }

  private final Path journal;
  private final SortedMap<String, List<Use>> byFolder = new TreeMap<>();
  private final StringBuilder unwritten = new StringBuilder();
  private long bytesSeen;

  OtherJvms(ModuleLayout module) {
    journal = module.buildFolder().resolve("ringside-updates").resolve(stampOfTheBuild());
  }

  /** Runs an update while no other JVM runs one, and with knowledge of all that they have done. */
  void exclusively(Runnable update) {
    try {
      Files.createDirectories(journal.getParent());
      try (FileChannel channel = FileChannel.open(journal, CREATE, READ, WRITE)) {
        channel.lock(); // Closing the channel releases it.
        channel.position(Math.min(bytesSeen, channel.size()));
        new String(Channels.newInputStream(channel).readAllBytes(), UTF_8)
            .lines()
            .forEach(this::read);
        bytesSeen = channel.position();
        update.run();
        Channels.newOutputStream(channel).write(unwritten.toString().getBytes(UTF_8));
        bytesSeen = channel.position();
      } finally {
        unwritten.setLength(0);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot keep the journal of updates, " + journal, e);
    }
  }

  /** Tells the other JVMs that these files suit a test. The folder ends in a separator. */
  void tell(String folder, UpdatingTest test, GoldenOutput output, GoldenFiles files) {
    String overrides = String.join(",", output.overrides());
    String goldens = digestOf(files, output.overrides());
    unwritten
        .append(String.join("\t", test.name(), runOf(test), overrides, goldens, folder))
        .append('\n');
  }

  /** Sentences that say which tests of other JVMs an edit would break. */
  List<String> objectionsTo(GoldenEdit edit, String folder, UpdatingTest test) {
    List<Use> suited =
        byFolder.getOrDefault(folder, List.of()).stream()
            .filter(use -> use.holdsFor(edit.before()))
            .toList();
    // If the files once suited this test too, its output has changed since, and so may the others'.
    boolean isALaterRun = suited.stream().anyMatch(use -> use.run().equals(runOf(test)));
    Stream<String> sharing =
        suited.stream()
            .filter(use -> !isALaterRun && !use.holdsFor(edit.after()))
            .map(
                use -> use.test() + " uses this folder too, in another JVM, and has other output.");
    List<String> nested =
        new ArrayList<>(byFolder.subMap(folder + "\0", folder + "\uFFFF").keySet());
    for (Path above = Path.of(folder).getParent(); above != null; above = above.getParent()) {
      nested.add(above + File.separator);
    }
    Stream<String> nesting =
        nested.stream()
            .flatMap(other ->
                byFolder.getOrDefault(other, List.of()).stream()
                    .map(use -> use.test() + " has its golden folder at " + other + "."));
    return Stream.concat(sharing, nesting)
        .distinct()
        .map(objection -> objection + " Give each test a folder of its own.")
        .toList();
  }

  private void read(String line) {
    String[] fields = line.split("\t", 5);
    if (fields.length == 5) { // A JVM that was killed may have left half a line.
      byFolder
          .computeIfAbsent(fields[4], unused -> new ArrayList<>())
          .add(new Use(fields[0], fields[1], List.of(fields[2].split(",", -1)), fields[3]));
    }
  }

  /** The invocations of one method run in one JVM, and their numbers shift when a case is added. */
  private static String runOf(UpdatingTest test) {
    return test.name() + test.invocation().replaceAll("#\\d+", "");
  }

  private static String digestOf(GoldenFiles files, List<String> overrides) {
    Hasher digest = Hashing.sha256().newHasher();
    new GoldenLayers(files, overrides)
        .expected.forEach((path, file) ->
            digest.putString(path, UTF_8).putInt(file.bytes().length).putBytes(file.bytes()));
    return digest.hash().toString();
  }

  /** Jars are left out, since Surefire makes a new one for each JVM. */
  private static String stampOfTheBuild() {
    Hasher stamp = Hashing.farmHashFingerprint64().newHasher();
    for (Path folder : ModuleLayout.classPathFolders().filter(Files::isDirectory).toList()) {
      try (Stream<Path> files = Files.walk(folder)) {
        files
            .filter(Files::isRegularFile)
            .sorted()
            .forEach(file ->
                stamp.putString(file.toString(), UTF_8).putLong(file.toFile().lastModified()));
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot list " + folder, e);
      }
    }
    return stamp.hash().toString();
  }
}
