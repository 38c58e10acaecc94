package dev.ringside.testing;

import dev.ringside.source.Source;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** A real processor whose behaviour a test writes in one line. */
public class Scripted extends AbstractProcessor {
  /** What a script can do. The round is null in {@code init}. */
  public record Turn(ProcessingEnvironment env, RoundEnvironment round, int call) {
    public Filer filer() {
      return env.getFiler();
    }

    public Element root() {
      return round.getRootElements().iterator().next();
    }

    public void source(String type, String text, Element... origins) throws IOException {
      try (Writer out = filer().createSourceFile(type, origins).openWriter()) {
        out.write(text);
      }
    }

    public void resource(String path, String text, Element... origins) throws IOException {
      try (Writer out =
          filer().createResource(StandardLocation.CLASS_OUTPUT, "", path, origins).openWriter()) {
        out.write(text);
      }
    }

    public void say(Diagnostic.Kind kind, String text) {
      env.getMessager().printMessage(kind, text);
    }

    public void say(Diagnostic.Kind kind, String text, Element element) {
      env.getMessager().printMessage(kind, text, element);
    }
  }

  public interface Script extends Serializable {
    void run(Turn turn) throws IOException;
  }

  public static class P extends Scripted {}

  public static class Q extends Scripted {}

  public static class R extends Scripted {}

  final Set<String> supported = new LinkedHashSet<>(List.of("*"));
  final List<Script> scripts = new ArrayList<>();
  Script onInit = turn -> {};
  boolean returns;
  private int calls;

  public static Scripted p(String... marks) {
    return new P().marks(marks);
  }

  public static Scripted q(String... marks) {
    return new Q().marks(marks);
  }

  public static Scripted r(String... marks) {
    return new R().marks(marks);
  }

  /** A source that sees the annotations of {@link Marks}. */
  public static Source marked(String code) {
    return Source.of(Marks.IMPORT + code);
  }

  public Scripted supporting(String... patterns) {
    supported.clear();
    supported.addAll(List.of(patterns));
    return this;
  }

  public Scripted claiming() {
    returns = true;
    return this;
  }

  public Scripted inInit(Script script) {
    onInit = script;
    return this;
  }

  public Scripted always(Script script) {
    scripts.add(script);
    return this;
  }

  /** As {@link #always}, ahead of the other scripts. */
  public Scripted before(Script script) {
    scripts.add(0, script);
    return this;
  }

  public Scripted inCall(int call, Script script) {
    return always(turn -> {
      if (turn.call() == call) {
        script.run(turn);
      }
    });
  }

  public Scripted first(Script script) {
    return inCall(1, script);
  }

  public Scripted last(Script script) {
    return always(turn -> {
      if (turn.round().processingOver()) {
        script.run(turn);
      }
    });
  }

  /** Generates the class G, with these annotations, in its first call. */
  public Scripted generating(String annotations) {
    return first(turn -> turn.source("G", Marks.IMPORT + annotations + " class G {}"));
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    run(onInit, null);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return supported;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations")
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    calls++;
    scripts.forEach(script -> run(script, round));
    return returns;
  }

  Scripted marks(String... marks) {
    return marks.length == 0
        ? this
        : supporting(Arrays.stream(marks).map(Marks::named).toArray(String[]::new));
  }

  private void run(Script script, RoundEnvironment round) {
    try {
      script.run(new Turn(processingEnv, round, calls));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
