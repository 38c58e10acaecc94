package dev.ringside.examples.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Lists all types that have {@link Plugin} in one file, and keeps it right in second builds. */
@SupportedAnnotationTypes("dev.ringside.examples.registry.Plugin")
public final class RegistryProcessor extends AbstractProcessor {
  /** The registry, with one qualified name on each line. */
  public static final String FILE = "META-INF/plugins.txt";

  /** By name, since elements do not outlive their round. */
  private final Set<String> names = new TreeSet<>();

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Plugin.class))) {
      names.add(type.getQualifiedName().toString());
    }
    if (round.processingOver() && !round.errorRaised()) {
      try {
        // An IDE compiles a new plugin alone, so the others are known only from the old file.
        oldEntries().stream().filter(this::isStillAPlugin).forEach(names::add);
        write();
      } catch (IOException e) {
        processingEnv
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, "cannot update " + FILE + ": " + e);
      }
    }
    return false;
  }

  private List<String> oldEntries() throws IOException {
    try {
      return processingEnv
          .getFiler()
          .getResource(CLASS_OUTPUT, "", FILE)
          .getCharContent(false)
          .toString()
          .lines()
          .toList();
    } catch (NoSuchFileException | FileNotFoundException firstBuild) {
      return List.of();
    }
  }

  private boolean isStillAPlugin(String name) {
    TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
    return type != null && type.getAnnotation(Plugin.class) != null;
  }

  /** The origins tell an IDE to remove the file when one of them changes or goes. */
  private void write() throws IOException {
    Element[] origins =
        names.stream().map(processingEnv.getElementUtils()::getTypeElement).toArray(Element[]::new);
    try (OutputStream out =
        processingEnv
            .getFiler()
            .createResource(CLASS_OUTPUT, "", FILE, origins)
            .openOutputStream()) {
      out.write((String.join("\n", names) + "\n").getBytes(UTF_8));
    }
  }
}
