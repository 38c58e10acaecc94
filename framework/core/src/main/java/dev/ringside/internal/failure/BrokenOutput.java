package dev.ringside.internal.failure;

import static java.util.stream.Collectors.toSet;

import dev.ringside.result.Compilation;
import dev.ringside.result.GeneratedFile;
import dev.ringside.result.Message;
import java.util.List;
import java.util.Set;

/** Tells a compilation that a processor has broken from one whose fixture is at fault. */
public final class BrokenOutput {
  private BrokenOutput() {}

  /** Whether there are errors, and all of them are in generated files. */
  public static boolean isAllThatFails(Compilation compilation) {
    Set<String> generated =
        compilation.generatedFiles().stream().map(GeneratedFile::path).collect(toSet());
    List<Message> errors = compilation.messages().stream().filter(Message::isError).toList();
    return !errors.isEmpty()
        && errors.stream().allMatch(error -> generated.contains(error.file().orElse("")));
  }
}
