package dev.ringside.junit;

import dev.ringside.TestCompiler;
import dev.ringside.internal.scope.TestScope;
import dev.ringside.source.Source;
import dev.ringside.source.SourceComparison;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** What the annotations on and around a test say, with the defaults worked in. */
final class Setup {
  /** The test method, if there is one, and then its classes from the inside out. */
  private final List<AnnotatedElement> elements;

  /** The nearest first. */
  private final List<Annotation> annotations = new ArrayList<>();

  /** How many of the annotations come from the method. */
  private int ownCount;

  Setup(ExtensionContext context) {
    this(upFrom(context).flatMap(at -> at.getElement().stream()).distinct().toList());
  }

  private Setup(List<AnnotatedElement> elements) {
    this.elements = elements;
    Set<AnnotatedElement> seen = new HashSet<>();
    for (AnnotatedElement element : elements) {
      collect(element, seen);
      ownCount = element instanceof Method ? annotations.size() : ownCount;
    }
  }

  /** The context and its ancestors. */
  static Stream<ExtensionContext> upFrom(ExtensionContext context) {
    return Stream.iterate(
            Optional.of(context),
            Optional::isPresent,
            at -> at.flatMap(ExtensionContext::getParent))
        .flatMap(Optional::stream);
  }

  Optional<Method> method() {
    return elements.get(0) instanceof Method method ? Optional.of(method) : Optional.empty();
  }

  /** The test class, and then those in which it is nested. */
  List<Class<?>> classes() {
    return elements.stream()
        .filter(Class.class::isInstance)
        .<Class<?>>map(Class.class::cast)
        .toList();
  }

  /** For example {@code PointTest.hasABuilder}. */
  String name() {
    return classes().get(0).getSimpleName() + method().map(m -> "." + m.getName()).orElse("");
  }

  Optional<ProcessorTest> test() {
    return own(ProcessorTest.class).findFirst();
  }

  <A extends Annotation> Optional<A> nearest(Class<A> type) {
    return all(type).findFirst();
  }

  /** Those on the method, directly or through other annotations. */
  <A extends Annotation> Stream<A> own(Class<A> type) {
    return annotations.stream().limit(ownCount).filter(type::isInstance).map(type::cast);
  }

  /** The {@link ProcessorTest}s of the class whose setup this is. */
  Stream<Setup> ownTests() {
    return AnnotationSupport.findAnnotatedMethods(
            classes().get(0), ProcessorTest.class, HierarchyTraversalMode.TOP_DOWN)
        .stream()
        .map(this::ofMember);
  }

  /** As {@link #ownTests}, with those of its nested classes. */
  Stream<Setup> allTests() {
    List<Class<?>> nested =
        ReflectionSupport.findNestedClasses(
            classes().get(0), type -> AnnotationSupport.isAnnotated(type, Nested.class));
    return Stream.concat(ownTests(), nested.stream().flatMap(type -> ofMember(type).allTests()));
  }

  Setup ofTheClass() {
    return new Setup(List.<AnnotatedElement>copyOf(classes()));
  }

  Setup ofOutermostClass() {
    return new Setup(elements.subList(elements.size() - 1, elements.size()));
  }

  TestScope scope(String invocation) {
    Class<?> declaring = method().<Class<?>>map(Method::getDeclaringClass).orElse(classes().get(0));
    Outcome outcome = test().map(ProcessorTest::outcome).orElse(Outcome.AS_MARKED);
    return new TestScope(
        new TestScope.Name(
            declaring.getName(), method().map(Method::getName).orElse(""), invocation),
        blamingTheTest(this::comparison),
        outcome != Outcome.AS_MARKED && outcome != Outcome.SUCCESS);
  }

  boolean runsOn(CompilerKind compiler) {
    return variants().stream().anyMatch(variant -> variant.compiler() == compiler);
  }

  List<Variant> variants() {
    List<CompilerKind> compilers =
        nearestOf(test -> List.of(test.compilers()), with -> List.of(with.compilers()));
    List<OptionalInt> jdks = numbers(ProcessorTest::jdks, CompileWith::jdks);
    List<OptionalInt> releases = numbers(ProcessorTest::releases, CompileWith::releases);
    List<Variant> variants = new ArrayList<>();
    for (CompilerKind compiler : compilers.isEmpty() ? List.of(defaultCompiler()) : compilers) {
      for (OptionalInt jdk : jdks) {
        releases.forEach(release -> variants.add(new Variant(compiler, jdk, release)));
      }
    }
    return variants.stream().distinct().toList();
  }

  /** Why a variant of this test cannot run here, if it cannot. */
  Optional<String> obstacleTo(Variant variant) {
    if (variant.compiler().compilesKotlin()
        && method().filter(Arguments::needsARound).isPresent()) {
      return Optional.of(
          "A model test needs live elements, which stay in the worker of "
              + variant.compiler()
              + ".");
    }
    return variant.isOnAnotherJdk() && method().filter(Arguments::needsARound).isPresent()
        ? Optional.of(
            "A model test runs only on the tests' own JDK, " + Runtime.version().feature() + ".")
        : blamingTheTest(variant::obstacle);
  }

  /** A test that would be skipped in every variant fails, since it would check nothing. */
  void requireARunnableVariant() {
    List<String> obstacles = new ArrayList<>();
    for (Variant variant : variants()) {
      Optional<String> obstacle = obstacleTo(variant);
      if (obstacle.isEmpty()) {
        return;
      }
      obstacles.add(obstacle.get());
    }
    throw misuse(
        "would be skipped altogether. " + String.join(" ", new LinkedHashSet<>(obstacles)));
  }

  List<String> sources() {
    return added(ProcessorTest::sources, CompileWith::sources).stream().distinct().toList();
  }

  /** The compiler of one cell of the matrix, with the options and the library of its case. */
  TestCompiler compiler(Variant variant, @Nullable TestCase testCase, ExtensionContext context) {
    List<String> options = options(variant, testCase);
    boolean releaseIsSettled =
        variant.release().isPresent() || (testCase != null && testCase.settings().namesReleases());
    TestCompiler compiler = compiler(variant, options, releaseIsSettled, context);
    List<Source> library = testCase == null ? List.of() : testCase.library();
    if (library.isEmpty()) {
      return compiler;
    }
    List<String> fewer = options.stream().filter(CaseLibrary::takes).toList();
    return compiler.withLibrary(
        CaseLibrary.compile(compiler(variant, fewer, releaseIsSettled, context), library));
  }

  /** The options for the compiler of one cell, without their prefixes. */
  List<String> options(Variant variant, @Nullable TestCase testCase) {
    List<String> options = added(ProcessorTest::options, CompileWith::options);
    options.addAll(testCase == null ? List.of() : testCase.options());
    if (variant.release().isPresent()) {
      if (options.stream().anyMatch(option -> option.matches("(\\w+:)?--release(=.*)?"))) {
        throw misuse("has both releases and the option --release. Keep one of them.");
      }
      // That a release is old is no news to whoever asks for it.
      if (variant.compiler() != CompilerKind.ECJ) {
        options.add(0, "-Xlint:-options");
      }
      options.add("--release=" + variant.release().getAsInt());
    }
    return List.of(forCompiler(variant.compiler(), options));
  }

  private TestCompiler compiler(
      Variant variant, List<String> options, boolean releaseIsSettled, ExtensionContext context) {
    TestCompiler compiler = variant.bare().withOptions(options.toArray(String[]::new));
    if (all(CompileWith.class).anyMatch(CompileWith::onDisk)) {
      compiler = compiler.onDisk();
    }
    if (all(CompileWith.class).anyMatch(CompileWith::wrappedEnvironment)) {
      compiler = compiler.withWrappedEnvironment();
    }
    return new Hooks(this)
        .applyTo(
            processors().addTo(compiler, variant.compiler(), context), releaseIsSettled, context);
  }

  /** Whether neither an annotation nor a hook can give the test a processor. */
  boolean hasNoProcessors() {
    return processors().makesNone() && !new Hooks(this).exist();
  }

  /** The object on which to call a method that one of the test's classes has. */
  Object instanceOf(Class<?> type, String method, ExtensionContext context) {
    return context
        .getTestInstances()
        .<Object>flatMap(instances -> instances.findInstance(type))
        .orElseThrow(
            () -> misuse("has no instance to call " + method + "() on. Make that method static."));
  }

  boolean namesItsOwnProcessors() {
    return test().filter(Setup::namesProcessors).isPresent()
        || own(Processors.class).findAny().isPresent();
  }

  ProcessorMaker processors() {
    return test()
        .filter(Setup::namesProcessors)
        .map(test ->
            new ProcessorMaker(
                this, List.of(test.processors()), List.of(test.providers()), test.factory()))
        .or(() ->
            nearest(Processors.class)
                .map(all ->
                    new ProcessorMaker(
                        this, List.of(all.value()), List.of(all.providers()), all.factory())))
        .orElse(new ProcessorMaker(this, List.of(), List.of(), ""));
  }

  SourceComparison comparison() {
    SourceComparison comparison = SourceComparison.standard();
    Comparison declared = nearest(Comparison.class).orElse(null);
    if (declared == null) {
      return comparison;
    }
    comparison = declared.comparingJavadoc() ? comparison.comparingJavadoc() : comparison;
    comparison = declared.comparingComments() ? comparison.comparingComments() : comparison;
    comparison = declared.ignoringMemberOrder() ? comparison.ignoringMemberOrder() : comparison;
    comparison = declared.resolvingImports() ? comparison.resolvingImports() : comparison;
    return comparison
        .ignoringAnnotations(declared.ignoringAnnotations())
        .masking(declared.masking());
  }

  ExtensionConfigurationException misuse(String problemAndFix) {
    return new ExtensionConfigurationException(name() + " " + problemAndFix);
  }

  /** Names the test in an error that the kernel raised about its input. */
  ExtensionConfigurationException misuse(IllegalArgumentException cause) {
    return new ExtensionConfigurationException(
        name() + " cannot run. " + cause.getMessage(), cause);
  }

  /** Runs a step whose IllegalArgumentException means that the test was declared wrongly. */
  <T> T blamingTheTest(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw misuse(e);
    }
  }

  static boolean namesProcessors(ProcessorTest test) {
    return test.processors().length + test.providers().length > 0 || !test.factory().isEmpty();
  }

  private CompilerKind defaultCompiler() {
    ProcessorMaker declared = processors();
    if (declared.classes().isEmpty() && !declared.providers().isEmpty()) {
      return CompilerKind.KSP;
    }
    return test().filter(test -> test.kotlin().length > 0).isPresent()
        ? CompilerKind.KAPT
        : CompilerKind.JAVAC;
  }

  private Setup ofMember(AnnotatedElement member) {
    return new Setup(Stream.concat(Stream.of(member), elements.stream()).toList());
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
    return Stream.concat(test().map(own).stream(), all(CompileWith.class).map(inherited))
        .filter(values -> !values.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<String> added(
      Function<ProcessorTest, String[]> own, Function<CompileWith, String[]> inherited) {
    List<String> values = new ArrayList<>();
    all(CompileWith.class).forEach(with -> values.addAll(0, List.of(inherited.apply(with))));
    test().ifPresent(test -> Collections.addAll(values, own.apply(test)));
    return values;
  }

  private static String[] forCompiler(CompilerKind compiler, List<String> options) {
    return options.stream()
        .map(CompilerOption::parse)
        .filter(option -> option.isFor(compiler))
        .map(CompilerOption::text)
        .toArray(String[]::new);
  }

  /** One empty value if the test names none. */
  private List<OptionalInt> numbers(
      Function<ProcessorTest, int[]> own, Function<CompileWith, int[]> inherited) {
    List<Integer> named = nearestOf(own.andThen(Setup::boxed), inherited.andThen(Setup::boxed));
    return named.isEmpty()
        ? List.of(OptionalInt.empty())
        : named.stream().map(OptionalInt::of).toList();
  }

  private static List<Integer> boxed(int[] numbers) {
    return Arrays.stream(numbers).boxed().toList();
  }
}
