package dev.ringside.internal.rebuild;

import static javax.tools.StandardLocation.CLASS_OUTPUT;

import dev.ringside.internal.generated.OutputNames;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import java.util.Optional;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * A file in an output folder, and how it came there.
 *
 * @param step the build that wrote it, from 0
 * @param generated null unless a processor wrote it
 * @param isResource whether the tool copied it from the project
 */
public record OutputFile(
    StandardLocation location,
    Source content,
    int step,
    @Nullable GeneratedFile generated,
    boolean isResource) {

  public String name() {
    return OutputNames.of(location, content.path());
  }

  boolean isCompiled() {
    return generated == null && !isResource;
  }

  /** The binary name of its class, if it is a class file that the build made. */
  Optional<String> className() {
    String path = content.path();
    return location == CLASS_OUTPUT && !isResource && path.endsWith(".class")
        ? Optional.of(path.substring(0, path.lastIndexOf('.')).replace('/', '.'))
        : Optional.empty();
  }

  static String nameOfClass(String binaryName) {
    return binaryName.replace('.', '/') + ".class";
  }
}
