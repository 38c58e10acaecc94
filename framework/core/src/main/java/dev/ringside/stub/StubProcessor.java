package dev.ringside.stub;

import dev.ringside.internal.watching.Stubbed;
import dev.ringside.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** The processor that a {@link Stub} supplies. */
final class StubProcessor extends AbstractProcessor implements Stubbed, Serializable {
  private static final long serialVersionUID = 1L;

  private final Stub stub;
  private boolean called;
  private int round = 1;
  private int position;

  StubProcessor(Stub stub) {
    this.stub = stub;
  }

  @Override
  public String name() {
    return stub.name;
  }

  @Override
  public void enterRound(int number, int position) {
    this.round = number;
    this.position = position;
  }

  @Override
  public Optional<String> dutyLeftUndone() {
    if (!called && stub.firstCall != null) {
      return Optional.of(stub.firstCall.duty());
    }
    return stub.filesByRound.stream()
        .filter(due -> due.round() >= round)
        .findFirst()
        .map(due -> "generate " + due.file() + " in round " + due.round());
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return stub.supported;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Claiming is what some stubs are for.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    if (!called) {
      called = true;
      requireNoRoundMissed();
      if (stub.firstCall != null) {
        perform(stub.firstCall);
      }
    }
    boolean moreToCome = false;
    for (Stub.DueFile due : stub.filesByRound) {
      moreToCome |= due.round() > round;
      if (due.round() == round) {
        write(due.file());
      }
    }
    if (moreToCome && !environment.processingOver()) {
      String filler = "Processor" + position + "Round" + round;
      write(Source.of("package " + FILLER_PACKAGE + ";\n\nfinal class " + filler + " {}\n"));
    }
    round++;
    return stub.claims;
  }

  private void perform(Stub.FirstCall call) {
    if (call.exception() != null) {
      throw call.exception();
    }
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, call.error());
  }

  private void requireNoRoundMissed() {
    for (Stub.DueFile due : stub.filesByRound) {
      if (due.round() < round) {
        throw new AssertionError(
            stub.name
                + " was to generate "
                + due.file()
                + " in round "
                + due.round()
                + ", but was first called in round "
                + round
                + ". Put it before the processors that claim.");
      }
    }
  }

  private void write(Source file) {
    Filer filer = processingEnv.getFiler();
    try {
      if (file.isJava()) {
        String type = file.path().substring(0, file.path().lastIndexOf('.')).replace('/', '.');
        try (Writer out = filer.createSourceFile(type).openWriter()) {
          out.write(file.text());
        }
      } else {
        try (OutputStream out =
            filer
                .createResource(StandardLocation.CLASS_OUTPUT, "", file.path())
                .openOutputStream()) {
          out.write(file.bytes());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
