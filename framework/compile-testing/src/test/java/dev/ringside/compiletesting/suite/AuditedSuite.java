package dev.ringside.compiletesting.suite;

import static com.google.common.truth.Truth.assertThat;
import static dev.ringside.compiletesting.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.compiletesting.Compilation;
import dev.ringside.compiletesting.Compiler;
import dev.ringside.compiletesting.JavaFileObjects;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.FixMethodOrder;
import org.junit.runners.MethodSorters;

/** A JUnit 4 suite that knows nothing of audits. It runs in a JVM of its own. */
@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public final class AuditedSuite {
  /** Its faults are that it claims every annotation, and that it uses the default locale. */
  @SupportedAnnotationTypes("*")
  public static final class Greedy extends AbstractProcessor {
    static final List<Greedy> MADE = new ArrayList<>();
    static final AtomicInteger SIZE = new AtomicInteger();

    String suffix = "Twin";
    int rounds;

    public Greedy() {
      MADE.add(this);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (rounds++ == 0) {
        System.out.print("working");
        try {
          Scripted.write(
              processingEnv.getFiler().createSourceFile("The" + suffix),
              "class The"
                  + suffix
                  + " { int "
                  + "SIZE".toLowerCase(Locale.getDefault())
                  + " = "
                  + SIZE
                  + "; }");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return true;
    }
  }

  @org.junit.Test
  public void aTestInspectsItsProcessorAndWhatItPrints() {
    Greedy.MADE.clear();
    Greedy processor = new Greedy();
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThat(compile(processor, "@Mark class A {} @interface Mark {}")).succeeded();
    } finally {
      System.setOut(out);
    }
    assertThat(processor.rounds).isEqualTo(3);
    assertThat(Greedy.MADE).containsExactly(processor);
    assertThat(printed.toString(UTF_8)).isEqualTo("working");
  }

  @org.junit.Test
  public void configuredByAField() {
    Greedy processor = new Greedy();
    processor.suffix = "Copy";
    assertThat(compile(processor, "class A {}")).generatedSourceFile("TheCopy");
  }

  @org.junit.Test
  public void configuredByAStaticObject() {
    Greedy.SIZE.set(7);
    assertThat(compile(new Greedy(), "class A {}")).succeeded();
    Greedy.SIZE.set(0);
  }

  @org.junit.Test
  public void configuredByItsConstructor() {
    assertThat(compile(new Scripted((environment, root) -> {}), "class A {}")).succeeded();
  }

  @org.junit.Test
  public void failsToCompile() {
    assertThat(compile(new Greedy(), "class A { Absent a; }")).failed();
  }

  @org.junit.Test
  public void needsASourceFromTheClassPath() {
    assertThat(compile(new Greedy(), "@Mark class Till { shop.Price price; } @interface Mark {}"))
        .succeeded();
  }

  @org.junit.Test(timeout = 600_000)
  public void hasATimeLimit() {
    assertThat(compile(new Greedy(), "@Mark class Longer {} @interface Mark {}")).succeeded();
  }

  private static Compilation compile(Processor processor, String text) {
    return Compiler.javac()
        .withProcessors(processor)
        .compile(JavaFileObjects.forSourceString("A", text));
  }
}
