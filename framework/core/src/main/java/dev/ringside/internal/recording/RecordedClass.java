package dev.ringside.internal.recording;

import java.io.Serializable;
import java.util.Set;

/**
 * What a build tool must note as a class is compiled, since its class file does not tell.
 *
 * @param name its binary name
 * @param source the path of its source, among the inputs or in the source output
 * @param constantsUsed the classes whose constants it inlines
 * @param constantsPassedOn those of them whose constants make up its own
 */
public record RecordedClass(
    String name, String source, Set<String> constantsUsed, Set<String> constantsPassedOn)
    implements Serializable {

  public RecordedClass {
    constantsUsed = Set.copyOf(constantsUsed);
    constantsPassedOn = Set.copyOf(constantsPassedOn);
  }
}
