package dev.ringside.compiletesting;

import com.google.common.collect.ImmutableList;
import dev.ringside.internal.syntax.Declarations;
import dev.ringside.source.Source;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.tools.JavaFileObject;

/** The files that a test gave, each with the source that stands for it in the request. */
final class Inputs {
  private final ImmutableList<JavaFileObject> files;
  private final Map<String, JavaFileObject> byPath = new HashMap<>();
  private final List<Source> sources = new ArrayList<>();

  Inputs(Iterable<? extends JavaFileObject> given) {
    files = ImmutableList.copyOf(given);
    for (JavaFileObject file : files) {
      String text = readableText(file);
      Source source = Source.at(pathOf(file, text), text);
      if (byPath.containsKey(source.path())) {
        source = Source.at("source/" + (sources.size() + 1) + "/" + source.path(), text);
      }
      byPath.put(source.path(), file);
      sources.add(source);
    }
  }

  ImmutableList<JavaFileObject> files() {
    return files;
  }

  /** In the order of {@link #files}. */
  List<Source> sources() {
    return sources;
  }

  /** The sources as a project would lay them out, unless two would then share a path. */
  List<Source> inPackageFolders() {
    List<Source> moved =
        sources.stream()
            .map(source ->
                Source.at(
                    Declarations.of(source.text()).folder() + lastPart(source.path()),
                    source.bytes()))
            .toList();
    return moved.stream().map(Source::path).distinct().count() == moved.size() ? moved : sources;
  }

  Optional<JavaFileObject> at(String path) {
    return Optional.ofNullable(byPath.get(path));
  }

  private static String lastPart(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** javac reads the file itself, and reports one that is no source or cannot be read. */
  private static String readableText(JavaFileObject file) {
    try {
      return file.getKind() == JavaFileObject.Kind.SOURCE
          ? file.getCharContent(false).toString()
          : "";
    } catch (IOException e) {
      return "";
    }
  }

  /** A relative name stays as it is. Any other file goes into its package's folder. */
  private static String pathOf(JavaFileObject file, String text) {
    URI uri = file.toUri();
    String name = Objects.requireNonNullElse(uri.getPath(), uri.getSchemeSpecificPart());
    String lastPart = lastPart(name);
    if (lastPart.equals("module-info.java")) {
      return lastPart; // In a folder, the kernel would take it for one of several modules.
    } else if (name.endsWith(".java")
        && !name.startsWith("/")
        && !name.contains("..")
        && !name.contains(":")) {
      return name;
    }
    Declarations declared = Declarations.of(text);
    if (name.endsWith(".java")) {
      return declared.folder() + lastPart;
    }
    return declared.types().isEmpty() ? declared.folder() + "Unnamed.java" : declared.impliedPath();
  }
}
