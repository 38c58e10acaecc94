package dev.ringside.internal.golden;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.source.Source;
import dev.ringside.testing.Jars;
import dev.ringside.testing.OtherJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Updates random resource trees in a module that has another module's tests on its class path. */
final class UpdatePropertyTest {
  private static final int TREES = Integer.getInteger("trees", 80);

  @TempDir Path project;

  @Test
  void noByteIsLostAndAPlainRunPassesUnlessTheUpdateRefused() throws Exception {
    Path own = project.resolve("app/src/test/resources");
    Path other = project.resolve("lib/src/test/resources");
    List<RandomTree> trees = IntStream.range(0, TREES).mapToObj(RandomTree::new).toList();
    for (RandomTree tree : trees) {
      plant(tree, own, other);
    }
    List<Source> otherBefore = Source.fromFolder(other);

    String update = run("-Dringside.update=true");
    String plain = run("-Dringside.update=false");

    Set<Source> kept = new HashSet<>(GoldenFixture.filesIn(own));
    Set<Source> saved =
        GoldenFixture.filesIn(project.resolve("app/target/ringside-backup")).stream()
            .map(file -> Source.at(file.path().split("/", 2)[1], file.bytes()))
            .collect(toSet());
    for (RandomTree tree : trees) {
      String failed = "Failed " + tree.name + ": ";
      assertThat(tree.ownFiles)
          .as("%s keeps or saves every file", tree.name)
          .allMatch(file -> kept.contains(file) || saved.contains(file));
      assertThat(tree.untouchable)
          .as("%s with %s leaves others' files alone", tree.name, tree.hazards)
          .allMatch(kept::contains);
      if (tree.hazards.isEmpty()) {
        assertThat(update.lines()).noneMatch(line -> line.startsWith(failed));
        assertThat(plain.lines()).noneMatch(line -> line.startsWith(failed));
      } else {
        assertThat(update.lines().filter(line -> line.startsWith(failed)))
            .as("%s with %s", tree.name, tree.hazards)
            .isNotEmpty()
            .allMatch(line -> line.startsWith(failed + "Did not update "));
      }
    }
    assertThat(Source.fromFolder(other)).isEqualTo(otherBefore);
    assertThat(trees).flatMap(tree -> tree.hazards).contains(RandomTree.Hazard.values());
    assertThat(trees).filteredOn(tree -> tree.hazards.isEmpty()).hasSizeGreaterThan(TREES / 4);
  }

  private void plant(RandomTree tree, Path own, Path other) throws IOException {
    Jars.writeFolder(own, tree.ownFiles);
    Jars.writeFolder(project.resolve("app/target/test-classes"), tree.ownFiles);
    Jars.writeFolder(other, tree.otherModulesFiles);
    Jars.writeFolder(project.resolve("lib/target/test-classes"), tree.otherModulesFiles);
    for (String folder : tree.emptyFolders) {
      Files.createDirectories(own.resolve(folder));
    }
    for (Map.Entry<String, String> link : tree.links.entrySet()) {
      Files.createDirectories(own.resolve(link.getKey()).getParent());
      Files.createSymbolicLink(own.resolve(link.getKey()), own.resolve(link.getValue()));
    }
  }

  private String run(String flag) throws Exception {
    String classPath =
        String.join(
            File.pathSeparator,
            project.resolve("app/target/test-classes").toString(),
            project.resolve("lib/target/test-classes").toString(),
            OtherJvm.ringsideWith("assertj", "ecj", "test-classes"));
    return OtherJvm.run(
        project.resolve("app"),
        "java",
        flag,
        "-XX:TieredStopAtLevel=1",
        "-cp",
        classPath,
        RandomTree.class.getName(),
        Integer.toString(TREES));
  }
}
