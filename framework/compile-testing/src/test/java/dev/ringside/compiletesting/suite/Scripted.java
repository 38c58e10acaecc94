package dev.ringside.compiletesting.suite;

import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;

/** A processor that does one thing in the first round. */
@SupportedAnnotationTypes("*")
public final class Scripted extends AbstractProcessor {
  /** What it does. */
  public interface Script {
    void run(ProcessingEnvironment environment, Element firstRoot) throws Exception;
  }

  private final Script script;
  private boolean done;

  public Scripted(Script script) {
    this.script = script;
  }

  public static void write(FileObject file, String text) throws IOException {
    try (Writer out = file.openWriter()) {
      out.write(text);
    }
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!done) {
      done = true;
      try {
        script.run(processingEnv, round.getRootElements().iterator().next());
      } catch (RuntimeException e) {
        throw e;
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }
    return false;
  }
}
