package dev.ringside.internal.expect;

import static dev.ringside.internal.expect.CompilationSteps.that;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.truth.StandardSubjectBuilder;
import com.google.common.truth.Truth;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.ringside.TestCompiler;
import dev.ringside.assertj.AuditAssert;
import dev.ringside.assertj.BuildAssert;
import dev.ringside.assertj.CompilationAssert;
import dev.ringside.assertj.GeneratedFileAssert;
import dev.ringside.assertj.MessagesAssert;
import dev.ringside.assertj.ProcessorAssert;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.assertj.RoundAssert;
import dev.ringside.internal.expect.AssertionCases.Case;
import dev.ringside.internal.expect.Chain.Step;
import dev.ringside.source.SourceComparison;
import dev.ringside.truth.AuditSubject;
import dev.ringside.truth.BuildSubject;
import dev.ringside.truth.CompilationSubject;
import dev.ringside.truth.GeneratedFileSubject;
import dev.ringside.truth.MessagesSubject;
import dev.ringside.truth.ProcessorSubject;
import dev.ringside.truth.RoundSubject;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the shared cases through AssertJ and Truth, hard and soft. */
@ParameterizedClass
@EnumSource(AssertionsTest.Library.class)
final class AssertionsTest {
  enum Library {
    ASSERTJ(
        CompilationAssert.class,
        MessagesAssert.class,
        GeneratedFileAssert.class,
        RoundAssert.class,
        ProcessorAssert.class,
        AuditAssert.class,
        BuildAssert.class),
    TRUTH(
        CompilationSubject.class,
        MessagesSubject.class,
        GeneratedFileSubject.class,
        RoundSubject.class,
        ProcessorSubject.class,
        AuditSubject.class,
        BuildSubject.class);

    final ImmutableList<Class<?>> adapters;

    Library(Class<?>... adapters) {
      this.adapters = ImmutableList.copyOf(adapters);
    }
  }

  private static final List<Case> CASES = new AssertionCases().all;

  private final Library library;

  AssertionsTest(Library library) {
    this.library = library;
  }

  static List<Case> cases() {
    return CASES;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void passesOrFailsWithItsMessage(Case given) {
    Throwable thrown = thrownBy(given.chain());
    if (given.failure().isEmpty()) {
      assertThat(thrown).as("%s", given).isNull();
    } else {
      assertThat(thrown)
          .as("%s", given)
          .isInstanceOf(isMisuse(given) ? IllegalStateException.class : AssertionError.class)
          .hasMessageContaining(given.failure());
    }
  }

  @Test
  void softlyEachFailureIsCollectedOnce() {
    for (Case given : CASES.stream().filter(one -> !isMisuse(one)).toList()) {
      assertThat(collectedFrom(given.chain()))
          .as("%s", given)
          .hasSize(given.failure().isEmpty() ? 0 : 1);
    }
  }

  @Test
  void everyAssertionHasAPassingAndAFailingCase() {
    List<Step> passing = new ArrayList<>();
    List<Step> failing = new ArrayList<>();
    for (Case given : CASES) {
      List<Step> steps = given.chain().steps();
      if (thrownBy(given.chain()) == null) {
        passing.addAll(steps);
      } else {
        failing.add(
            Iterables.getLast(
                steps.stream().filter(step -> thrownBy(step.before()) == null).toList()));
      }
    }
    List<Method> assertions =
        library.adapters.stream()
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method -> Modifier.isPublic(method.getModifiers()))
            .filter(method -> !Modifier.isStatic(method.getModifiers()) && !method.isBridge())
            .toList();
    assertThat(assertions).hasSizeGreaterThan(90);
    assertThat(methodsCalledBy(passing)).containsAll(assertions);

    // These two only lead on, and cannot fail.
    GeneratedFileSteps file =
        that(AssertionCases.busy(TestCompiler.javac())).generatedSource("demo.G");
    List<Step> leadingOn = file.using(SourceComparison.standard()).text().chain().steps();
    failing.addAll(leadingOn.subList(file.chain().steps().size(), leadingOn.size()));
    assertThat(methodsCalledBy(failing)).containsAll(assertions);
  }

  private Throwable thrownBy(Chain<?, ?> chain) {
    return catchThrowable(
        library == Library.TRUTH
            ? () -> chain.truth().apply(Truth.assert_())
            : chain.assertj()::get);
  }

  private List<AssertionError> collectedFrom(Chain<?, ?> chain) {
    if (library == Library.TRUTH) {
      List<AssertionError> failures = new ArrayList<>();
      Object unused =
          chain.truth().apply(StandardSubjectBuilder.forCustomFailureStrategy(failures::add));
      return failures;
    }
    RingsideSoftAssertions softly = new RingsideSoftAssertions();
    Object unused = chain.softAssertj().apply(softly);
    return softly.assertionErrorsCollected();
  }

  /** Reads from the steps' bytecode which methods of the library's adapters they call. */
  private List<Method> methodsCalledBy(List<Step> steps) {
    Set<Class<?>> classes = new HashSet<>(library.adapters);
    steps.forEach(step -> classes.add(step.addedBy().getDeclaringClass()));
    JavaClasses code = new ClassFileImporter().importClasses(classes);
    List<Method> called = new ArrayList<>();
    for (Step step : steps) {
      StackFrame frame = step.addedBy();
      JavaMethod adder =
          code.get(frame.getDeclaringClass())
              .getMethod(frame.getMethodName(), frame.getMethodType().parameterArray());
      Stream.concat(
              adder.getMethodCallsFromSelf().stream().map(call -> call.getTarget().resolveMember()),
              adder.getMethodReferencesFromSelf().stream()
                  .map(reference -> reference.getTarget().resolveMember()))
          .flatMap(Optional::stream)
          .forEach(method -> called.add(method.reflect()));
    }
    return called;
  }

  private static boolean isMisuse(Case given) {
    return given.failure().equals("withWrappedEnvironment()");
  }
}
