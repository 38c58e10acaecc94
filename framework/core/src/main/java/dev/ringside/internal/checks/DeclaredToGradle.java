package dev.ringside.internal.checks;

import dev.ringside.internal.classpath.ProcessorLoaders;
import dev.ringside.internal.declarations.DeclarationFile;
import dev.ringside.internal.declarations.GradleDeclarations;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.resources.TestLoader;
import dev.ringside.internal.text.NearNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Processor;

/** What an audit's processors declare to Gradle, and what is wrong with those declarations. */
final class DeclaredToGradle {
  private final GradleDeclarations declarations;
  private final List<RecordedProcessor> processors;

  DeclaredToGradle(Trials trials) {
    this.declarations = new GradleDeclarations(trials.request.get(Request.PROCESSOR_PATH));
    this.processors =
        trials.baseline.recording().processors().stream()
            .filter(one -> one.initialized() && one.role() == RecordedProcessor.Role.REAL)
            .toList();
  }

  boolean any() {
    return processors.stream().anyMatch(this::isDeclared);
  }

  boolean all() {
    return processors.stream().allMatch(this::isDeclared);
  }

  /** A faulty line that is about no processor in particular is charged to the first that has it. */
  List<Verdict.Violation> faults() {
    Map<String, Verdict.Violation> byRule = new LinkedHashMap<>();
    for (RecordedProcessor processor : processors) {
      List<DeclarationFile> read = declarations.filesReadFor(subjectOf(processor));
      for (DeclarationFile file : read) {
        for (String line : file.lines()) {
          faultOf(line, processor).ifPresent(fault -> byRule.putIfAbsent(fault.rule(), fault));
        }
      }
      if (processor.discovered() && !isDeclared(processor)) {
        declarations.onTheProcessorPath().stream()
            .filter(file -> !read.contains(file))
            .filter(file -> file.lines().stream().anyMatch(line -> isAbout(line, processor)))
            .map(file ->
                violation(
                    processor,
                    "is declared where Gradle does not look",
                    "The declaration is in " + file.place() + ".",
                    "Put it into the jar or folder that has the service file."))
            .forEach(fault -> byRule.putIfAbsent(fault.processor() + fault.rule(), fault));
      }
    }
    return List.copyOf(byRule.values());
  }

  private Optional<Verdict.Violation> faultOf(String line, RecordedProcessor processor) {
    String className = DeclarationFile.classIn(line);
    String shown = line.replace("\uFEFF", "");
    String rule = "has the declaration \"" + shown + "\"";
    if (!line.contains(",")) {
      return Optional.of(
          violation(
              processor,
              rule,
              "A line without a comma makes Gradle ignore the whole file.",
              "Write the class, a comma and the kind."));
    }
    if (!shown.equals(line)) {
      return Optional.of(
          violation(
              processor,
              rule,
              "Gradle takes the byte-order mark for a part of the class's name.",
              "Save the file without one."));
    }
    if (isAbout(line, processor)) {
      return DeclarationFile.kindIn(line).isPresent()
          ? Optional.empty()
          : Optional.of(
              violation(
                  processor,
                  rule,
                  "Gradle knows no kind \"" + line.substring(className.length() + 1) + "\".",
                  "Write isolating, aggregating or dynamic, with no blank after the comma."));
    }
    return isAProcessor(className, processor.discovered())
        ? Optional.empty()
        : Optional.of(namingNoProcessor(className, rule, processor));
  }

  private Verdict.Violation namingNoProcessor(
      String className, String rule, RecordedProcessor processor) {
    String evidence =
        "There is no processor \""
            + className
            + "\"."
            + NearNames.hint(
                className, processors.stream().map(one -> one.name().className()).toList());
    String remedy = "Name the class as the service file does, or remove the line.";
    return all()
        ? new Verdict.Violation(
            processor.name().name(),
            rule,
            evidence,
            "The line does nothing. The processors that ran here are declared, but Gradle recompiles"
                + " everything wherever the one that it means runs. "
                + remedy,
            Harm.NUISANCE,
            null)
        : violation(processor, rule, evidence, remedy);
  }

  private boolean isAProcessor(String className, boolean onTheProcessorPath) {
    try (URLClassLoader path = ProcessorLoaders.fresh(declarations.processorPath())) {
      return Processor.class.isAssignableFrom(
          Class.forName(className, false, onTheProcessorPath ? path : TestLoader.get()));
    } catch (ClassNotFoundException missing) {
      return false;
    } catch (LinkageError needsMoreThanThisJvmHas) {
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot close the processor path", e);
    }
  }

  private boolean isDeclared(RecordedProcessor processor) {
    return declarations.kindOf(subjectOf(processor)).isPresent();
  }

  private static boolean isAbout(String line, RecordedProcessor processor) {
    return DeclarationFile.classIn(line).equals(processor.name().className());
  }

  private static GradleDeclarations.Subject subjectOf(RecordedProcessor processor) {
    return new GradleDeclarations.Subject(
        processor.name().className(), processor.codeSource(), processor.discovered());
  }

  private static Verdict.Violation violation(
      RecordedProcessor processor, String rule, String evidence, String remedy) {
    return new Verdict.Violation(
        processor.name().name(),
        rule,
        evidence,
        IncrementalCheck.RECOMPILES + remedy,
        Harm.NUISANCE,
        null);
  }
}
