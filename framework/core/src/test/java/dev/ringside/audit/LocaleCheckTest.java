package dev.ringside.audit;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static dev.ringside.testing.Scripted.p;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.ProcessorSupplier;
import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import dev.ringside.stub.Stub;
import dev.ringside.testing.Scripted;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The check really runs, with the same processor, or the audit fails. */
@SuppressWarnings("StringCaseLocaleUsage")
final class LocaleCheckTest {
  private static String setByTheTest = "unset";

  private final String ofTheInstance = getClass().getSimpleName();

  enum Kind {
    ID
  }

  /** Cannot even be loaded under Turkish. */
  static final class Loading extends Scripted {
    static final Kind KIND = Kind.valueOf("id".toUpperCase());
  }

  static final class Reading extends Scripted {
    Reading() {
      first(turn -> turn.resource("a.txt", readLate()));
    }
  }

  static String readLate() {
    return setByTheTest;
  }

  @Test
  void aProcessorThatCrashesWhileLoadingIsAFinding() {
    assertThat(audit(Loading::new).findings())
        .singleElement()
        .asString()
        .contains("LOCALE", "No enum constant", "İD");
  }

  @Test
  void aConfiguredProcessorIsCheckedAsItIs() {
    assertThat(audit(() -> writing(true)).findings()).singleElement().asString().contains("İ");
    assertThat(audit(() -> writing(false)).passed()).containsExactly(Check.LOCALE);
  }

  @Test
  void aStubBesideItDoesNotHideTheFault() {
    assertThat(audit(Stub.observing(), () -> writing(true))).hasFindingsFrom(Check.LOCALE);
  }

  @Test
  void aPropertyInTheOutputDoesNotHideTheFault() {
    System.setProperty("locale.test", "title");
    try {
      AuditReport report =
          audit(() ->
              p().first(t -> t.resource("a", System.getProperty("locale.test").toUpperCase())));
      assertThat(report.findings()).singleElement().asString().contains("TİTLE");
    } finally {
      System.clearProperty("locale.test");
    }
  }

  @Test
  void aProcessorThatCannotGoThereFailsTheAuditUnlessTheCheckIsWaived() {
    TestCompiler compiler =
        TestCompiler.javac().withProcessors(() -> writing(ofTheInstance.isEmpty()));
    Audit audit = Audit.of(compiler, Source.of("class X {}")).only(Check.LOCALE, Check.RERUN);
    AuditReport report = audit.run();
    assertThat(report.blocked()).containsExactly(Check.LOCALE);
    assertThatThrownBy(() -> assertThat(report).hasNoFindings())
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("Could not run: LOCALE", "Write the supplier as a lambda");
    assertThat(audit.waiving(Check.LOCALE).run()).hasNoFindings();
  }

  @Test
  void staticStateThatAWorkerLacksIsNotBlamedOnTheLocaleAndIsNoPass() {
    setByTheTest = "set";
    AuditReport report = audit(Reading::new);
    assertThat(report.findings()).isEmpty();
    assertThat(report.blocked()).containsExactly(Check.LOCALE);
    assertThat(report.notRun().get(Check.LOCALE)).contains("whatever its locale", "unset");
  }

  @Test
  void aProcessorThatSetsTheLocaleDoesNotSwitchTheCheckOffForOthers() {
    long testsPid = ProcessHandle.current().pid();
    Scripted.Script pin =
        turn -> {
          if (ProcessHandle.current().pid() != testsPid) {
            Locale.setDefault(Locale.ENGLISH);
          }
        };
    assertThat(audit(() -> p().first(pin))).hasNoFindings();
    assertThat(audit(() -> writing(true))).hasFindingsFrom(Check.LOCALE);
  }

  @Test
  void theEnvironmentsLocaleVariesToo() {
    AuditReport report =
        audit(() -> p().first(t -> t.resource("a", "id".toUpperCase(t.env().getLocale()))));
    assertThat(report.findings()).singleElement().asString().contains("İD");
  }

  @Test
  void theFaultIsFoundWhereTheTestsThemselvesRunInTurkish() {
    Locale own = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(audit(() -> writing(true)).findings())
          .singleElement()
          .asString()
          .contains("with the default locale en-US");
    } finally {
      Locale.setDefault(own);
    }
  }

  private static Scripted writing(boolean careless) {
    return p().first(t -> t.resource("a.txt", careless ? "id".toUpperCase() : "ID"));
  }

  private static AuditReport audit(ProcessorSupplier... processors) {
    return Audit.of(TestCompiler.javac().withProcessors(processors), Source.of("class X {}"))
        .only(Check.LOCALE)
        .run();
  }
}
