package dev.ringside.internal.rebuild;

import com.google.common.collect.Sets;
import dev.ringside.internal.bytecode.ClassFiles;
import dev.ringside.internal.generated.StableText;
import dev.ringside.internal.generated.TextForm;
import dev.ringside.internal.text.Phrases;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Difference;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Compares a build's output with a clean build's, as text: a lost comment or another order defeats
 * build caches too.
 */
public record OutputComparison(BuildStep step, Output clean, SourceComparison masks) {
  /** A compiled class is left out if its generated source is among them. */
  public List<Mismatch> mismatches() {
    Map<String, OutputFile> expected = clean.files();
    Map<String, OutputFile> actual = step.output().files();
    List<Mismatch> all = new ArrayList<>();
    for (String name : new TreeSet<>(Sets.union(expected.keySet(), actual.keySet()))) {
      OutputFile wanted = expected.get(name);
      OutputFile found = actual.get(name);
      if (!isCompiledFromAnotherSource(Objects.requireNonNull(wanted != null ? wanted : found))) {
        between(wanted, found).ifPresent(all::add);
      }
    }
    return all;
  }

  /** Generated sources that differ are compared themselves, with what may vary left out. */
  private boolean isCompiledFromAnotherSource(OutputFile file) {
    String source = ClassFiles.topLevelPathOf(file.content().path()) + ".java";
    return file.isCompiled() && !contentIn(clean, source).equals(contentIn(step.output(), source));
  }

  /** The standard {@code @Generated} leaves no trace in a class file, so its class still counts. */
  private static Optional<Source> contentIn(Output output, String name) {
    return Optional.ofNullable(output.files().get(name))
        .map(file -> Source.at("text", StableText.of(file.content())));
  }

  private Optional<Mismatch> between(@Nullable OutputFile wanted, @Nullable OutputFile found) {
    if (found == null) {
      return Optional.of(
          new Mismatch(wanted, null, whyMissing(Objects.requireNonNull(wanted)), Optional.empty()));
    }
    if (wanted == null) {
      return Optional.of(
          new Mismatch(
              null, found, "A clean build has no such file. " + history(found), Optional.empty()));
    }
    if (wanted.content().equals(found.content())) {
      return Optional.empty();
    }
    if (wanted.className().isPresent()) {
      return Optional.of(new Mismatch(wanted, found, history(found), Optional.empty()));
    }
    byte[] before = StableText.of(wanted.content());
    byte[] after = StableText.of(found.content());
    Optional<Difference> difference =
        masks.compare(Source.at("text", before), Source.at("text", after));
    if (difference.isPresent()) {
      return Optional.of(new Mismatch(wanted, found, history(found), difference));
    }
    return TextForm.change(before, after)
        .map(form ->
            new Mismatch(
                wanted,
                found,
                history(found) + " Its text is the same, but " + form + ".",
                difference));
  }

  private String whyMissing(OutputFile wanted) {
    String removal =
        step.removed().contains(wanted.name()) ? step.tool() + " removed it in this step. " : "";
    GeneratedFile generated = wanted.generated();
    if (generated == null) {
      return removal + "A clean build " + (wanted.isResource() ? "keeps" : "compiles") + " it.";
    }
    String processor = generated.processorId().name();
    boolean wasCalled =
        step.compilation().invocations().stream()
            .anyMatch(call -> call.processorId().name().equals(processor));
    return removal
        + processor
        + (wasCalled
            ? " did not write it from " + inputs() + "."
            : ", which writes it in a clean build, was not called.");
  }

  private String history(OutputFile file) {
    GeneratedFile generated = file.generated();
    String writer =
        generated != null
            ? generated.processorId() + " wrote it"
            : file.isResource() ? step.tool() + " copied it" : "It was compiled";
    if (file.step() < step.number()) {
      return writer
          + (file.step() == 0 ? " in the first build. " : " in step " + file.step() + ". ")
          + step.whyItStayed(file);
    }
    if (file.isResource()) {
      return writer + " from the resources, over what a processor makes of it.";
    }
    return writer
        + " in this step, from "
        + inputs()
        + (step.startedWith(file.name()) ? ", with the old file there to read." : ".");
  }

  private String inputs() {
    if (step.fullBuildReason().isPresent()) {
      return "all sources";
    }
    List<String> parts = new ArrayList<>();
    if (!step.recompiled().isEmpty()) {
      parts.add(Phrases.list(step.recompiled()));
    }
    if (!step.reprocessed().isEmpty()) {
      parts.add("the class files of " + Phrases.list(step.reprocessed()));
    }
    return String.join(" and ", parts);
  }
}
