package dev.ringside.audit;

import static java.util.stream.Collectors.joining;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.source.util.Trees;
import dev.ringside.internal.watching.IdeProxy;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaFileObject;

/**
 * Small processors with one fault each. Each has a corrected twin, which {@code -Afixed} selects.
 */
public final class Faulty {
  private Faulty() {}

  /** Generates a class for each type with {@code @A}, by default with nothing in it. */
  abstract static class Base extends AbstractProcessor {
    boolean fixed;

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
      super.init(environment);
      fixed = environment.getOptions().containsKey("fixed");
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of(Marks.named("A"));
    }

    @Override
    public Set<String> getSupportedOptions() {
      return Set.of("fixed");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      try {
        run(
            new Scripted.Turn(processingEnv, round, 0),
            List.copyOf(ElementFilter.typesIn(round.getElementsAnnotatedWith(Marks.A.class))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return false;
    }

    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      for (TypeElement type : types) {
        write(turn, type, type);
      }
    }

    final void write(Scripted.Turn turn, TypeElement type, Element... origins) throws IOException {
      String name = type.getSimpleName() + getClass().getSimpleName();
      turn.source(name, "class " + name + " {\n  // " + note(turn, type) + "\n}\n", origins);
    }

    String note(Scripted.Turn turn, TypeElement type) {
      return "";
    }
  }

  /** Collects the annotated types of all rounds, and lists them at the end. */
  abstract static class Aggregator extends Base {
    private final List<String> names = new ArrayList<>();

    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      types.forEach(type -> names.add(type.toString()));
      if (turn.round().processingOver()) {
        turn.resource(
            "index.txt", String.join("\n", fixed ? new TreeSet<>(names) : arrange(names)));
      }
    }

    abstract Collection<String> arrange(List<String> names);
  }

  static final class HashOrder extends Aggregator {
    @Override
    Collection<String> arrange(List<String> names) {
      Map<Object, String> byIdentity = new HashMap<>();
      IntStream.range(0, 8).forEach(i -> byIdentity.put(new Object(), "name" + i));
      return byIdentity.values();
    }
  }

  static final class InputOrder extends Aggregator {
    @Override
    Collection<String> arrange(List<String> names) {
      return names;
    }
  }

  static final class Counter extends Base {
    private static final AtomicInteger COUNT = new AtomicInteger();

    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return fixed ? "" : "number " + COUNT.incrementAndGet();
    }
  }

  static final class Clock extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      String now = Instant.now().toString();
      return fixed
          ? "\n@javax.annotation.processing.Generated(value = \"(\", date = \"" + now + "\") int a;"
          : now.substring(11, 19);
    }
  }

  static final class Calendar extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return fixed ? "" : LocalDate.now(ZoneId.systemDefault()).toString();
    }
  }

  /** Claims what it shares with another processor. */
  static final class Possessive extends Base {
    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return !super.process(annotations, round) && !fixed;
    }
  }

  public static final class Sound extends Base {}

  static final class Impatient extends Base {
    private final List<String> waiting = new ArrayList<>();

    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      List<String> due = new ArrayList<>(waiting);
      waiting.clear();
      types.forEach(type -> due.add(type.toString()));
      for (String name : due) {
        TypeElement type = turn.env().getElementUtils().getTypeElement(name);
        if (fixed && type.getSuperclass().getKind() == TypeKind.ERROR) {
          waiting.add(name);
        } else {
          write(turn, type, type);
        }
      }
    }

    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return "inherits " + inherited(turn, type).size();
    }
  }

  static final class ParameterNames extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return inherited(turn, type).stream()
          .flatMap(method -> method.getParameters().stream())
          .map(p -> fixed ? "" + p.asType() : "" + p)
          .collect(joining());
    }
  }

  static final class Shouting extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return "invoice".toUpperCase(fixed ? Locale.ROOT : Locale.getDefault());
    }
  }

  static final class Numbering extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return String.format(fixed ? Locale.ROOT : Locale.getDefault(), "%d", 42);
    }
  }

  static class NeedsJavac extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return fixed ? "CLASS" : Trees.instance(turn.env()).getTree(type).getKind().name();
    }
  }

  /** Declared as isolating. */
  static final class DeclaredAndNeedsJavac extends NeedsJavac {}

  /** Declared as isolating. */
  static final class OpensOnlyTheIdes extends NeedsJavac {
    @Override
    public synchronized void init(ProcessingEnvironment environment) {
      Object real = IdeProxy.unwrap(ProcessingEnvironment.class, environment);
      super.init(real == null ? environment : (ProcessingEnvironment) real);
    }
  }

  /** Declared as isolating. */
  public static final class NoOrigin extends Base {
    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      for (TypeElement type : types) {
        turn.resource(type + ".txt", "", fixed ? new Element[] {type} : new Element[0]);
      }
    }
  }

  /** Declared as dynamic. */
  public static final class TwoOrigins extends Base {
    @Override
    public Set<String> getSupportedOptions() {
      return Set.of("fixed", "org.gradle.annotation.processing.isolating");
    }

    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      for (TypeElement type : types) {
        write(
            turn,
            type,
            type,
            fixed
                ? type.getEnclosedElements().get(0)
                : turn.env().getTypeUtils().asElement(type.getSuperclass()));
      }
    }
  }

  /** Declared as isolating. */
  public static final class Nosy extends Base {
    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return fixed ? "" : "one of " + turn.round().getElementsAnnotatedWith(Marks.A.class).size();
    }
  }

  /** Declared as aggregating. */
  public static final class SourceOnly extends Base {
    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return fixed ? Set.of(Marks.named("A")) : Set.of(Marks.named("A"), "java.lang.Override");
    }
  }

  /** Declared as isolating. It has two reasons to pass over a type. */
  public static final class Fussy extends Base {
    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      for (TypeElement type : types) {
        boolean isAlone = types.size() == 1 && type.getSimpleName().contentEquals("One");
        if (!isAlone && type.getSuperclass().getKind() != TypeKind.ERROR) {
          write(turn, type, type);
        }
      }
    }
  }

  static final class Greedy extends Base {
    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations")
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return !super.process(annotations, round) && !fixed;
    }
  }

  static final class LastMinute extends Base {
    private JavaFileObject early;

    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      if (early == null && (fixed || turn.round().processingOver())) {
        early = turn.filer().createSourceFile("Registry");
      }
      if (turn.round().processingOver()) {
        early.openWriter().append("class Registry {}").close();
      }
    }
  }

  static final class Leaky extends Base {
    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      for (TypeElement type : types) {
        Writer out = turn.filer().createResource(CLASS_OUTPUT, "", type + ".txt").openWriter();
        if (fixed) {
          out.close();
        }
      }
    }
  }

  static final class Swallowing extends Base {
    @Override
    void run(Scripted.Turn turn, List<TypeElement> types) throws IOException {
      super.run(turn, types);
      if (!fixed) {
        Throwable unused = catchThrowable(() -> super.run(turn, types));
      }
    }
  }

  static final class Secretive extends Base {
    @Override
    public Set<String> getSupportedOptions() {
      return fixed ? Set.of("fixed", "verbose") : Set.of("fixed");
    }

    @Override
    String note(Scripted.Turn turn, TypeElement type) {
      return turn.env().getOptions().getOrDefault("verbose", "");
    }
  }

  static final class Dated extends Base {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return fixed ? SourceVersion.latest() : SourceVersion.RELEASE_8;
    }
  }

  private static List<ExecutableElement> inherited(Scripted.Turn turn, TypeElement type) {
    return ElementFilter.methodsIn(turn.env().getElementUtils().getAllMembers(type)).stream()
        .filter(method -> method.getEnclosingElement().toString().equals("Base"))
        .toList();
  }
}
