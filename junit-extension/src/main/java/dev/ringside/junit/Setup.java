package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.source.SourceComparison;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What the annotations on and around a test say, with the defaults worked in. */
final class Setup {
  /** One cell of the matrix. */
  record Variant(CompilerKind compiler, OptionalInt release) {
    TestCompiler bare() {
      return compiler == CompilerKind.ECJ ? TestCompiler.ecj() : TestCompiler.javac();
    }

    boolean isSupported() {
      return release.isEmpty() || bare().supportsRelease(release.getAsInt());
    }

    @Override
    public String toString() {
      return compiler + (release.isEmpty() ? "" : ", release " + release.getAsInt());
    }
  }

  private final String testName;

  /** The nearest first. */
  private final List<Annotation> annotations = new ArrayList<>();

  Setup(ExtensionContext context) {
    testName =
        context.getRequiredTestClass().getSimpleName()
            + context.getTestMethod().map(method -> "." + method.getName()).orElse("");
    Set<AnnotatedElement> seen = new HashSet<>();
    for (Optional<ExtensionContext> at = Optional.of(context);
        at.isPresent();
        at = at.get().getParent()) {
      at.get().getElement().ifPresent(element -> collect(element, seen));
    }
  }

  <A extends Annotation> Optional<A> nearest(Class<A> type) {
    return all(type).findFirst();
  }

  List<Variant> variants() {
    List<CompilerKind> compilers =
        nearestOf(test -> List.of(test.compilers()), with -> List.of(with.compilers()));
    List<OptionalInt> releases =
        nearestOf(test -> releases(test.releases()), with -> releases(with.releases()));
    List<Variant> variants = new ArrayList<>();
    for (CompilerKind compiler : compilers.isEmpty() ? List.of(CompilerKind.JAVAC) : compilers) {
      for (OptionalInt release : releases.isEmpty() ? List.of(OptionalInt.empty()) : releases) {
        variants.add(new Variant(compiler, release));
      }
    }
    return variants.stream().distinct().toList();
  }

  List<String> sources() {
    return added(ProcessorTest::sources, CompileWith::sources).stream().distinct().toList();
  }

  TestCompiler compiler(Variant variant, List<String> caseOptions, ExtensionContext context) {
    List<String> options = added(ProcessorTest::options, CompileWith::options);
    options.addAll(caseOptions);
    if (variant.release().isPresent()) {
      if (options.stream().anyMatch(option -> option.matches("(\\w+:)?--release(=.*)?"))) {
        throw misuse("has both releases and the option --release. Keep one of them.");
      }
      // That a release is old is no news to whoever asks for it.
      options.add(0, "javac:-Xlint:-options");
      options.add("--release=" + variant.release().getAsInt());
    }
    TestCompiler compiler = variant.bare().withOptions(forCompiler(variant.compiler(), options));
    if (all(CompileWith.class).anyMatch(CompileWith::onDisk)) {
      compiler = compiler.onDisk();
    }
    if (all(CompileWith.class).anyMatch(CompileWith::wrappedEnvironment)) {
      compiler = compiler.withWrappedEnvironment();
    }
    return processors().addTo(compiler, context);
  }

  ProcessorMaker processors() {
    return nearest(ProcessorTest.class)
        .filter(test -> test.processors().length > 0 || !test.factory().isEmpty())
        .map(test -> new ProcessorMaker(this, List.of(test.processors()), test.factory()))
        .or(
            () ->
                nearest(Processors.class)
                    .map(all -> new ProcessorMaker(this, List.of(all.value()), all.factory())))
        .orElse(new ProcessorMaker(this, List.of(), ""));
  }

  SourceComparison comparison() {
    SourceComparison comparison = SourceComparison.standard();
    Comparison declared = nearest(Comparison.class).orElse(null);
    if (declared == null) {
      return comparison;
    }
    comparison = declared.comparingJavadoc() ? comparison.comparingJavadoc() : comparison;
    comparison = declared.ignoringMemberOrder() ? comparison.ignoringMemberOrder() : comparison;
    comparison = declared.resolvingImports() ? comparison.resolvingImports() : comparison;
    return comparison
        .ignoringAnnotations(declared.ignoringAnnotations())
        .masking(declared.masking());
  }

  ExtensionConfigurationException misuse(String problemAndFix) {
    return new ExtensionConfigurationException(testName + " " + problemAndFix);
  }

  /** Names the test in an error that the kernel raised about its input. */
  ExtensionConfigurationException misuse(IllegalArgumentException cause) {
    return new ExtensionConfigurationException(
        testName + " cannot run. " + cause.getMessage(), cause);
  }

  private void collect(AnnotatedElement element, Set<AnnotatedElement> seen) {
    if (!seen.add(element)) {
      return;
    }
    List<Annotation> direct = List.of(element.getDeclaredAnnotations());
    annotations.addAll(direct);
    direct.forEach(annotation -> collect(annotation.annotationType(), seen));
    if (element instanceof Class<?> type && !type.isAnnotation()) {
      List.of(type.getInterfaces()).forEach(parent -> collect(parent, seen));
      if (type.getSuperclass() != null) {
        collect(type.getSuperclass(), seen);
      }
    }
  }

  private <A extends Annotation> Stream<A> all(Class<A> type) {
    return annotations.stream().filter(type::isInstance).map(type::cast);
  }

  private <T> List<T> nearestOf(
      Function<ProcessorTest, List<T>> own, Function<CompileWith, List<T>> inherited) {
    return Stream.concat(
            nearest(ProcessorTest.class).map(own).stream(), all(CompileWith.class).map(inherited))
        .filter(values -> !values.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<String> added(
      Function<ProcessorTest, String[]> own, Function<CompileWith, String[]> inherited) {
    List<String> values = new ArrayList<>();
    all(CompileWith.class).forEach(with -> values.addAll(0, List.of(inherited.apply(with))));
    nearest(ProcessorTest.class).ifPresent(test -> Collections.addAll(values, own.apply(test)));
    return values;
  }

  private static String[] forCompiler(CompilerKind compiler, List<String> options) {
    return options.stream()
        .map(option -> option.replaceFirst("^" + compiler + ":", ""))
        .filter(option -> !option.matches("(?s)(javac|ecj):.*"))
        .toArray(String[]::new);
  }

  private static List<OptionalInt> releases(int[] numbers) {
    return Arrays.stream(numbers).mapToObj(OptionalInt::of).toList();
  }
}
