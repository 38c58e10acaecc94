package dev.ringside.buildtools.own;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;

/** A processor whose ways are chosen by an option that has its simple name. */
abstract class MarkProcessor extends AbstractProcessor {
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(Mark.class.getName(), SourceMark.class.getName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    try {
      run(
          List.copyOf(round.getElementsAnnotatedWithAny(Set.of(Mark.class, SourceMark.class))),
          round);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return false;
  }

  abstract void run(List<Element> marked, RoundEnvironment round) throws IOException;

  final String way() {
    return processingEnv.getOptions().get(getClass().getSimpleName());
  }

  static void write(FileObject file, String text) throws IOException {
    try (Writer writer = file.openWriter()) {
      writer.write(text);
    }
  }
}
