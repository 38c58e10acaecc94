package dev.ringside.internal.rebuild;

import static javax.tools.StandardLocation.SOURCE_OUTPUT;

import com.google.common.collect.Sets;
import dev.ringside.result.Compilation;
import dev.ringside.source.Source;
import java.util.Optional;
import java.util.Set;

/**
 * maven-compiler-plugin 3.x. After any change to the sources it empties the source output, removes
 * what its last compilation added to the class output, and compiles everything. The resources are
 * copied before that, so a new one is removed too if it has the name of a file that was added.
 *
 * @param added the names of the files that the last compilation added
 */
record MavenModel(Output output, Set<String> added) implements ToolModel {
  static final MavenModel UNBUILT = new MavenModel(Output.EMPTY, Set.of());

  @Override
  public Plan plan(Project project) {
    Output withResources = output.withResources(project.resources(), project.step());
    return reasonToCompile(project)
        .map(reason ->
            Plan.everything(
                project,
                withResources.without(
                    file -> file.location() == SOURCE_OUTPUT || added.contains(file.name())),
                reason))
        .orElseGet(() -> Plan.nothing(withResources));
  }

  @Override
  public ToolModel after(Project project, Plan plan, Compilation result) {
    Output now = plan.kept().after(result, project.step());
    return new MavenModel(
        now,
        plan.compiles()
            ? Set.copyOf(Sets.difference(now.files().keySet(), plan.kept().files().keySet()))
            : added);
  }

  @Override
  public String whyItStayed(OutputFile file) {
    if (file.isResource()) {
      return "Maven never removes a resource that it has copied.";
    }
    return added.contains(file.name())
        ? "Maven compiles only when a Java source changes."
        : "Maven removes only what the compiler added, and this file replaced a resource.";
  }

  private Optional<String> reasonToCompile(Project project) {
    if (project.step() == 0) {
      return Optional.of(Plan.FIRST_BUILD);
    }
    if (!project.touchedSources().isEmpty()) {
      return Optional.of("Maven recompiles everything when a source changes");
    }
    return project.javaSources().values().stream()
        .filter(this::lacksItsClass)
        .findFirst()
        .map(source -> "Maven finds no class file with the name of " + source.path());
  }

  /** Maven makes up a class for a package-info, and expects none from an empty file. */
  private boolean lacksItsClass(Source source) {
    return !source.path().endsWith("package-info.java")
        && !source.text().isEmpty()
        && !output.files().containsKey(source.path().replaceFirst("\\.java$", ".class"));
  }
}
