package dev.ringside.fidelity;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** For plain javac: generates the type {@code -AlateType} from the file {@code -AlateFile}. */
@SupportedAnnotationTypes("*")
@SupportedOptions({"lateType", "lateFile"})
public final class LateProcessor extends AbstractProcessor {
  private boolean done;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!done) {
      done = true;
      Map<String, String> options = processingEnv.getOptions();
      try (OutputStream out =
          processingEnv.getFiler().createSourceFile(options.get("lateType")).openOutputStream()) {
        Files.copy(Path.of(options.get("lateFile")), out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
