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
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Sees what never reaches the file manager: originating elements and refused calls. */
final class WrappedFiler implements Filer {
  // Lombok looks for a field of this name.
  private final Filer delegate;
  private final OutputLog outputs;
  private final ToolNotes notes;

  WrappedFiler(Filer delegate, OutputLog outputs, ToolNotes notes) {
    this.delegate = delegate;
    this.notes = notes;
    this.outputs = outputs;
  }

  @Override
  public JavaFileObject createSourceFile(CharSequence name, Element... origins) throws IOException {
    noteType(StandardLocation.SOURCE_OUTPUT, name, ".java", origins);
    return watch(
        "createSourceFile(" + name + ")", origins, () -> delegate.createSourceFile(name, origins));
  }

  @Override
  public JavaFileObject createClassFile(CharSequence name, Element... origins) throws IOException {
    noteType(StandardLocation.CLASS_OUTPUT, name, ".class", origins);
    return watch(
        "createClassFile(" + name + ")", origins, () -> delegate.createClassFile(name, origins));
  }

  @Override
  public FileObject createResource(
      Location location, CharSequence pkg, CharSequence name, Element... origins)
      throws IOException {
    FileObject file =
        watch(
            describe("createResource", location, pkg, name),
            origins,
            () -> delegate.createResource(location, pkg, name, origins));
    if (location instanceof StandardLocation standard) {
      String folder = withoutModule(pkg).replace('.', '/');
      notes.created(standard, (folder.isEmpty() ? "" : folder + "/") + name, null, given(origins));
    }
    return file;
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
          given(origins).stream().map(ElementNames::origin).toList(), request);
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      outputs.refused(call, e);
      throw e;
    }
  }

  private void noteType(
      StandardLocation location, CharSequence name, String ending, Element @Nullable [] origins) {
    String type = withoutModule(name);
    notes.created(location, type.replace('.', '/') + ending, type, given(origins));
  }

  private static String withoutModule(CharSequence name) {
    String text = name.toString();
    return text.substring(text.indexOf('/') + 1);
  }

  private static List<Element> given(Element @Nullable [] origins) {
    return origins == null ? List.of() : Arrays.stream(origins).filter(Objects::nonNull).toList();
  }

  private static String describe(
      String method, Location location, CharSequence pkg, CharSequence name) {
    return method + "(" + location + ", \"" + pkg + "\", \"" + name + "\")";
  }
}
