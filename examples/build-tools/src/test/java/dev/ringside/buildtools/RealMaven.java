package dev.ringside.buildtools;

import static java.util.stream.Collectors.joining;

import dev.ringside.build.BuildTool;
import dev.ringside.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The Maven that runs these tests. It has the two plugins already, since this build uses them. */
final class RealMaven extends RealTool {
  private static final String PROJECT =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>oracle</groupId>
        <artifactId>%s</artifactId>
        <version>1</version>
        %s
      </project>
      """;

  RealMaven(Path root) throws IOException {
    super(BuildTool.MAVEN, root, "target/generated-sources/annotations", "target/classes");
  }

  @Override
  void configure(String module, Setup setup) throws IOException {
    String body =
        """
        <properties>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
          <maven.compiler.source>${java.specification.version}</maven.compiler.source>
          <maven.compiler.target>${java.specification.version}</maven.compiler.target>
        </properties>
        <dependencies>%s</dependencies>
        <build>
          <plugins>
            <plugin>
              <artifactId>maven-resources-plugin</artifactId>
              <version>3.5.0</version>
            </plugin>
            <plugin>
              <artifactId>maven-compiler-plugin</artifactId>
              <version>3.16.0</version>
              <configuration>
                <compilerArgs><arg>-processorpath</arg><arg>%s</arg>%s</compilerArgs>
              </configuration>
            </plugin>
          </plugins>
        </build>
        """
            .formatted(
                setup.classPath().stream().map(RealMaven::dependencyOn).collect(joining()),
                setup.processorPath().stream()
                    .map(Path::toString)
                    .collect(joining(File.pathSeparator)),
                elements("arg", setup.options()));
    Disk.write(root, Source.at(module + "/pom.xml", PROJECT.formatted(module, body)));
  }

  @Override
  String build(List<String> modules) throws IOException, InterruptedException {
    String body =
        "<packaging>pom</packaging><modules>" + elements("module", modules) + "</modules>";
    Disk.write(root, Source.at("pom.xml", PROJECT.formatted("all", body)));
    String launcher = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    return Disk.run(
        root,
        List.of(
            Path.of(System.getProperty("maven.home"), "bin", launcher).toString(),
            "--batch-mode",
            "--offline",
            "--fail-at-end",
            "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
            "compile"));
  }

  @Override
  Report reportOn(String module, String log) {
    String own =
        Stream.of(log.split("(?m)^\\[INFO] (?=Building |Reactor Summary)"))
            .filter(part -> part.startsWith("Building " + module + " "))
            .findFirst()
            .orElseThrow(() -> new AssertionError("Maven did not build " + module + ":\n" + log));
    return new Report(
        !log.contains(" on project " + module + ":"), own.contains("Recompiling the module"), own);
  }

  private static String dependencyOn(Path jar) {
    return """
    <dependency>
      <groupId>oracle</groupId>
      <artifactId>%s</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>%s</systemPath>
    </dependency>
    """
        .formatted(jar.getFileName(), jar);
  }

  private static String elements(String name, List<String> values) {
    return values.stream().map(one -> "<%s>%s</%1$s>".formatted(name, one)).collect(joining());
  }
}
