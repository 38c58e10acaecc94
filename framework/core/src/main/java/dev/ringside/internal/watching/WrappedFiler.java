package dev.ringside.internal.watching;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.tools.FileObject;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Sees what never reaches the file manager: originating elements and refused calls. */
final class WrappedFiler implements Filer {
  // Lombok looks for a field of this name.
  private final Filer delegate;
  private final OutputLog outputs;

  WrappedFiler(Filer delegate, OutputLog outputs) {
    this.delegate = delegate;
    this.outputs = outputs;
  }

  @Override
  public JavaFileObject createSourceFile(CharSequence name, Element... origins) throws IOException {
    return watch(
        "createSourceFile(" + name + ")", origins, () -> delegate.createSourceFile(name, origins));
  }

  @Override
  public JavaFileObject createClassFile(CharSequence name, Element... origins) throws IOException {
    return watch(
        "createClassFile(" + name + ")", origins, () -> delegate.createClassFile(name, origins));
  }

  @Override
  public FileObject createResource(
      Location location, CharSequence pkg, CharSequence name, Element... origins)
      throws IOException {
    return watch(
        describe("createResource", location, pkg, name),
        origins,
        () -> delegate.createResource(location, pkg, name, origins));
  }

  @Override
  public FileObject getResource(Location location, CharSequence pkg, CharSequence name)
      throws IOException {
    try {
      return delegate.getResource(location, pkg, name);
    } catch (FilerException | IllegalArgumentException e) {
      outputs.refused(describe("getResource", location, pkg, name), e);
      throw e;
    }
  }

  private <T> T watch(String call, Element @Nullable [] origins, OutputLog.FilerCall<T> request)
      throws IOException {
    try {
      return outputs.withOrigins(
          origins == null
              ? List.of()
              : Arrays.stream(origins).filter(Objects::nonNull).map(ElementNames::origin).toList(),
          request);
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      outputs.refused(call, e);
      throw e;
    }
  }

  private static String describe(
      String method, Location location, CharSequence pkg, CharSequence name) {
    return method + "(" + location + ", \"" + pkg + "\", \"" + name + "\")";
  }
}
