package dev.ringside.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ringside.junit.Tagger.Mark;
import dev.ringside.result.GeneratedFile;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** All that a processor does in its first call, as data that a test can spoil. */
record Plan(List<Output> files, List<Report> messages, boolean returns, Attendance attendance) {
  static final int FIELDS = 4;

  /** Whether and why the processor is not called. */
  enum Attendance {
    CALLED,
    SUPPORTS_ANOTHER_ANNOTATION,
    STARVED
  }

  /** A file of one byte for each character of its text. */
  record Output(GeneratedFile.Kind kind, StandardLocation location, String path, String text) {}

  /** A message on one of the fixture's fields, each of which has a line of its own. */
  record Report(Diagnostic.Kind kind, int field, String text) {}

  /** A stub runs first and is always called, so that it could be taken for the processor. */
  List<Processor> processors() {
    Stub stub = attendance == Attendance.STARVED ? Stub.claiming(Mark.class) : Stub.observing();
    return List.of(stub.get(), new Planned(this));
  }

  /** A fixture that marks each message. */
  Source fixture() {
    StringBuilder text = new StringBuilder("@" + Mark.class.getCanonicalName() + " class X {\n");
    for (int field = 0; field < FIELDS; field++) {
      text.append("int f" + field + ";");
      for (Report message : messages) {
        if (message.field() == field) {
          text.append(" //~ " + message.kind().name().toLowerCase(Locale.ROOT) + ": ");
          text.append(message.text());
        }
      }
      text.append("\n");
    }
    return Source.of(text + "}");
  }

  static final class Planned extends AbstractProcessor {
    private final Plan plan;

    Planned(Plan plan) {
      this.plan = plan;
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of(
          plan.attendance() == Attendance.SUPPORTS_ANOTHER_ANNOTATION
              ? "other.Mark"
              : Mark.class.getCanonicalName());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      for (Element type : round.getElementsAnnotatedWith(Mark.class)) {
        plan.files().forEach(this::write);
        for (Report message : plan.messages()) {
          Element field = ElementFilter.fieldsIn(type.getEnclosedElements()).get(message.field());
          processingEnv.getMessager().printMessage(message.kind(), message.text(), field);
        }
      }
      return plan.returns();
    }

    private void write(Output file) {
      try (OutputStream out = create(file).openOutputStream()) {
        out.write(file.text().getBytes(ISO_8859_1));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private FileObject create(Output file) throws IOException {
      Filer filer = processingEnv.getFiler();
      String type = file.path().replaceFirst("\\.\\w+$", "").replace('/', '.');
      return switch (file.kind()) {
        case SOURCE -> filer.createSourceFile(type);
        case CLASS -> filer.createClassFile(type);
        case RESOURCE -> filer.createResource(file.location(), "", file.path());
      };
    }
  }
}
