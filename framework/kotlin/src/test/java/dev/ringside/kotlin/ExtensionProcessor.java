package dev.ringside.kotlin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Writes a Kotlin function for each class straight to the disk, and claims nothing. */
@SupportedAnnotationTypes("dev.ringside.kotlin.Named")
public final class ExtensionProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Path folder = Path.of(processingEnv.getOptions().get("kapt.kotlin.generated"), "demo");
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Named.class))) {
      try {
        Files.writeString(
            Files.createDirectories(folder).resolve(type.getSimpleName() + "Names.kt"),
            "package demo\nfun " + type + ".name() = \"" + type.getSimpleName() + "\"\n");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
