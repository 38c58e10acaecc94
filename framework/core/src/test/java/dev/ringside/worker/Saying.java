package dev.ringside.worker;

import static javax.tools.Diagnostic.Kind.NOTE;

import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.result.Compilation;
import dev.ringside.result.Message;
import dev.ringside.source.Source;
import java.io.Serializable;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Reports one note, which shows what a processor finds where it runs. */
@SupportedAnnotationTypes("*")
final class Saying extends AbstractProcessor {
  interface Question extends Serializable {
    Object ask(ProcessingEnvironment environment) throws Exception;
  }

  private final Question question;

  private Saying(Question question) {
    this.question = question;
  }

  static ProcessorSupplier the(Question question) {
    return () -> new Saying(question);
  }

  static String answer(TestCompiler compiler, Question question) {
    return saidIn(compiler.withProcessors(the(question)).compile(Source.of("class X {}")));
  }

  static String saidIn(Compilation result) {
    return result.messages().stream()
        .filter(Message::isNote)
        .map(Message::text)
        .collect(Collectors.joining(" "));
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (round.processingOver()) {
      try {
        processingEnv.getMessager().printMessage(NOTE, String.valueOf(question.ask(processingEnv)));
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }
    return false;
  }
}
