package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A processor, and what it told the compiler about itself.
 *
 * @param codeSource the address of the jar or folder of its class; empty if it has none
 * @param discovered whether it was found on the processor path
 * @param supportedTypes null if it was never asked, and its annotation does not settle it
 * @param supportedVersion the name of a SourceVersion, which may be newer than this JVM knows
 * @param optionsRead null without a wrapped environment
 * @param seenByTool empty for a processor that has no wrapper
 */
public record RecordedProcessor(
    ProcessorName name,
    Role role,
    String codeSource,
    boolean discovered,
    boolean initialized,
    @Nullable Set<String> supportedTypes,
    Set<String> supportedOptions,
    @Nullable String supportedVersion,
    @Nullable Set<String> optionsRead,
    SeenByTool seenByTool)
    implements Serializable {

  /** Whether it is a real processor or one of Ringside's helpers. */
  public enum Role {
    REAL,
    STUB,
    ONLOOKER
  }

  public RecordedProcessor {
    supportedTypes = supportedTypes == null ? null : Set.copyOf(supportedTypes);
    supportedOptions = Set.copyOf(supportedOptions);
    optionsRead = optionsRead == null ? null : Set.copyOf(optionsRead);
  }
}
