package dev.ringside.kotlin.internal;

import dev.ringside.internal.recording.Halt;
import dev.ringside.internal.recording.RecordedCall;
import dev.ringside.internal.recording.RecordedFile;
import dev.ringside.internal.recording.RecordedMessage;
import dev.ringside.internal.recording.RecordedProcessor;
import dev.ringside.internal.recording.RecordedRefusal;
import dev.ringside.internal.recording.RecordedRound;
import dev.ringside.source.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of everything before compiling.
 *
 * @param sourceFolders where the generated sources are
 * @param classFolders where the generated classes are
 */
record Processed(
    List<RecordedProcessor> processors,
    List<RecordedRound> rounds,
    List<RecordedCall> calls,
    List<RecordedMessage> messages,
    List<RecordedFile> files,
    List<RecordedFile> overwritten,
    @Nullable List<RecordedRefusal> refusals,
    List<Source> stubs,
    String output,
    @Nullable Halt halt,
    List<Path> sourceFolders,
    List<Path> classFolders) {
  static Processed nothing() {
    return new Processed(
        List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null, List.of(), "", null,
        List.of(), List.of());
  }
}
