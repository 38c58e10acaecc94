package dev.ringside.internal.expect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.truth.StandardSubjectBuilder;
import com.google.common.truth.Truth;
import dev.ringside.assertj.AuditAssert;
import dev.ringside.assertj.CompilationAssert;
import dev.ringside.assertj.GeneratedFileAssert;
import dev.ringside.assertj.MessagesAssert;
import dev.ringside.assertj.ProcessorAssert;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.assertj.RingsideSoftAssertions;
import dev.ringside.assertj.RoundAssert;
import dev.ringside.audit.AuditReport;
import dev.ringside.internal.expect.AssertionCases.Case;
import dev.ringside.result.Compilation;
import dev.ringside.truth.AuditSubject;
import dev.ringside.truth.CompilationSubject;
import dev.ringside.truth.GeneratedFileSubject;
import dev.ringside.truth.MessagesSubject;
import dev.ringside.truth.ProcessorSubject;
import dev.ringside.truth.RoundSubject;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the shared cases through AssertJ and Truth, hard and soft. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
final class AssertionsTest {
  private static final List<Case> CASES = new AssertionCases().all;

  private final boolean truth;

  AssertionsTest(boolean truth) {
    this.truth = truth;
  }

  static List<Case> cases() {
    return CASES;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void passesOrFailsWithItsMessage(Case given) {
    Throwable thrown =
        catchThrowable(() -> given.chain().replayOn(start(given.chain().actual()), method -> {}));
    if (given.failure().isEmpty()) {
      assertThat(thrown).isNull();
    } else {
      assertThat(thrown)
          .isInstanceOf(isMisuse(given) ? IllegalStateException.class : AssertionError.class)
          .hasMessageContaining(given.failure());
    }
  }

  @Test
  void softlyEachFailureIsCollectedOnce() throws Throwable {
    for (Case given : CASES.stream().filter(one -> !isMisuse(one)).toList()) {
      List<AssertionError> failures = new ArrayList<>();
      RingsideSoftAssertions softly = new RingsideSoftAssertions();
      Object actual = given.chain().actual();
      Object start =
          truth
              ? subject(StandardSubjectBuilder.forCustomFailureStrategy(failures::add), actual)
              : actual instanceof Compilation compilation
                  ? softly.assertThat(compilation)
                  : softly.assertThat((AuditReport) actual);
      given.chain().replayOn(start, method -> {});
      failures.addAll(softly.assertionErrorsCollected());
      assertThat(failures).as(given.toString()).hasSize(given.failure().isEmpty() ? 0 : 1);
    }
  }

  @Test
  void everyAssertionHasAPassingAndAFailingCase() {
    Set<Method> passing = new HashSet<>();
    Set<Method> failing = new HashSet<>();
    for (Case given : CASES) {
      List<Method> called = new ArrayList<>();
      if (catchThrowable(() -> given.chain().replayOn(start(given.chain().actual()), called::add))
          == null) {
        passing.addAll(called);
      } else {
        failing.add(called.get(called.size() - 1));
      }
    }
    List<Method> assertions =
        (truth
                ? Stream.of(
                    CompilationSubject.class,
                    MessagesSubject.class,
                    GeneratedFileSubject.class,
                    RoundSubject.class,
                    ProcessorSubject.class,
                    AuditSubject.class)
                : Stream.of(
                    CompilationAssert.class,
                    MessagesAssert.class,
                    GeneratedFileAssert.class,
                    RoundAssert.class,
                    ProcessorAssert.class,
                    AuditAssert.class))
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(
                method ->
                    method.getModifiers() == 1
                        || method.getModifiers() == 0x81) // public, or public varargs
            .toList();
    assertThat(assertions).hasSizeGreaterThan(90);
    assertThat(passing).containsAll(assertions);
    // These only lead on, and cannot fail.
    Set<String> leads = Set.of("using", "text", "contentsAsUtf8String");
    assertThat(failing)
        .containsAll(
            assertions.stream().filter(method -> !leads.contains(method.getName())).toList());
  }

  private static boolean isMisuse(Case given) {
    return given.failure().equals("withWrappedEnvironment()");
  }

  private Object start(Object actual) {
    if (truth) {
      return subject(Truth.assert_(), actual);
    }
    return actual instanceof Compilation compilation
        ? RingsideAssertions.assertThat(compilation)
        : RingsideAssertions.assertThat((AuditReport) actual);
  }

  private static Object subject(StandardSubjectBuilder builder, Object actual) {
    return actual instanceof Compilation compilation
        ? builder.about(CompilationSubject.compilations()).that(compilation)
        : builder.about(AuditSubject.audits()).that((AuditReport) actual);
  }
}
