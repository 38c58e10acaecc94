package dev.ringside.audit;

import static dev.ringside.audit.Check.DEPENDENCIES;
import static dev.ringside.audit.Check.LINT;
import static dev.ringside.audit.Check.NAMES;
import static dev.ringside.audit.Check.RELEASE;
import static dev.ringside.audit.Check.SHAPES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Careless.Slip;
import dev.ringside.source.Source;
import dev.ringside.testing.Marks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
final class AwkwardInputsTest {
  private static final String A = "@" + Marks.A.class.getCanonicalName() + " ";
  private static final Source ITEM = Source.of("package demo; class Item { int price; }");
  private static final List<Source> FIXTURE =
      List.of(
          Source.of(
              "package demo; "
                  + A
                  + "class Order { String id; Item item; String getId() { return id; } }"),
          ITEM,
          Source.of(
              "package demo; class Shop { Object open() { return new Order().item.price; } }"));

  private static TestCompiler making(Slip slip) {
    return TestCompiler.javac().withProcessors(() -> new Careless(slip));
  }

  private static AuditReport awkward(TestCompiler compiler, List<Source> sources) {
    return Audit.of(compiler, sources).only(NAMES, SHAPES, LINT, RELEASE, DEPENDENCIES).run();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LOCAL_VARIABLE     | NAMES        | does not compile for a member named result | variable result is already defined
          NESTED_CLASS       | NAMES        | an annotated type named Builder            | with Order renamed to Builder
          DOLLAR             | NAMES        | a name with $                              | renamed to with$sign
          ASCII              | NAMES        | a name with letters outside ASCII          | gr??e
          KEYWORD_PROPERTY   | NAMES        | an accessor whose property is a keyword    | int default;
          CONTEXTUAL_KEYWORD | NAMES        | a contextual keyword as a name             | renamed to yield
          IMPORTS            | NAMES        | members whose types have one simple name   | import awkward.two.Thing;
          ONE_PACKAGE        | NAMES        | crashes on two types of one simple name    | Attempt to re
          DEFAULT_PACKAGE    | SHAPES       | a type in the default package              | package ;
          NESTED             | SHAPES       | silently leaves out output for a nested    | No generated file names Order
          CATCHES_ITS_CRASH  | SHAPES       | crashes on a nested type                   | It catches the crash, and prints it
          MODULE             | SHAPES       | a type in a module                         | is not visible
          BOUNDS             | SHAPES       | a generic type with bounds                 | not within bounds
          ARRAY              | SHAPES       | crashes on a member of an array type       | ClassCastException
          PRIMITIVE          | SHAPES       | crashes on a member of a primitive type    | ClassCastException
          WILDCARD           | SHAPES       | a member of a wildcard type                | ? extends java.lang.Number
          RAW                | SHAPES       | crashes on a member of a raw type          | IndexOutOfBounds
          TYPE_USE           | SHAPES       | a type-use annotation                      | @awkward.Nullable java.lang.
          NO_MEMBERS         | SHAPES       | crashes on a type without members          | with no members in Order
          RECORD             | SHAPES       | leaves out output for a record             | with Order as a record
          ENUM               | SHAPES       | leaves out output for an enum              | The output is none
          INTERFACE          | SHAPES       | leaves out output for an interface         | fixture demo/OrderHolder.java
          RAW_WARNING        | LINT         | warnings for the lint category rawtypes    | found raw type: java.util.List
          DEPRECATION        | LINT         | warnings for deprecated types or members   | has been deprecated
          NEW_API            | RELEASE      | does not compile for release 8             | java.util.List.of()
          GUAVA              | DEPENDENCIES | generates code that needs Guava            | names com.google.common.collect.ImmutableList
          OWN_CLASS          | DEPENDENCIES | needs the processor's own classes          | names dev.ringside.audit.Careless
          """)
  void aSlipHasOneFinding(Slip slip, Check check, String rule, String evidence) {
    AuditReport report = Audit.of(making(slip), FIXTURE).only(check).run();

    assertThat(report.findings()).as(report.toString()).hasSize(1);
    Finding finding = report.findings().get(0);
    assertThat(finding.variation()).contains(rule);
    assertThat(finding.evidence()).contains(evidence).doesNotContainPattern("(?i)copy\\d");
    assertThat(finding.toString()).contains(check + ": Careless", "Its users");
    assertThat(finding.input()).map(Source::path).noneMatch(path -> path.contains("Shop"));
  }

  @Test
  void theCorrectedTwinPassesInFewCompilations() {
    AuditReport report = awkward(making(Slip.NONE), FIXTURE);

    assertThat(report.passed())
        .as(report.toString())
        .containsExactly(NAMES, SHAPES, LINT, RELEASE, DEPENDENCIES);
    assertThat(report.compilations()).isLessThanOrEqualTo(20);
  }

  @Test
  void aWholeAuditOfThreeFilesTakesAtMost80Compilations() {
    assertThat(Audit.of(making(Slip.ONE_TYPE_ONLY), FIXTURE).run().compilations())
        .isLessThanOrEqualTo(80);
  }

  @Test
  void aFindingHasOnlyWhatShowsIt() {
    Finding finding =
        Audit.of(making(Slip.LOCAL_VARIABLE), FIXTURE).only(NAMES).run().findings().get(0);

    assertThat(finding.harm()).isEqualTo(Finding.Harm.BROKEN_BUILD);
    assertThat(finding.input())
        .singleElement()
        .satisfies(
            file -> assertThat(file.text()).contains("String result;").doesNotContain("Item"));
    assertThat(making(Slip.LOCAL_VARIABLE).compile(finding.input()).succeeded()).isFalse();
    assertThat(making(Slip.NONE).compile(finding.input()).succeeded()).isTrue();
  }

  @Test
  void aTypeVariableIsRenamed() {
    Source generic = Source.of("package demo; " + A + "class Box<T> { T content; }");

    assertThat(Audit.of(making(Slip.TYPE_VARIABLE), generic).only(NAMES).run().findings())
        .singleElement()
        .asString()
        .contains("a type variable named R", "incompatible types");
  }

  @Test
  void neighboursNamedLikeJavaLangTypesAreTriedOnRequest() {
    Audit audit = Audit.of(making(Slip.UNQUALIFIED_OVERRIDE), FIXTURE).only(NAMES);

    assertThat(audit.run().findings()).isEmpty();
    assertThat(audit.withJavaLangNeighbours().run().findings())
        .singleElement()
        .asString()
        .contains("a neighbour named Override", "with a class Override in the same package");
  }

  @Test
  void namedRunTimeJarsAreThereAndNoOthers() throws Exception {
    Path guava =
        Path.of(ImmutableList.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Audit audit = Audit.of(making(Slip.GUAVA), FIXTURE).only(DEPENDENCIES);

    assertThat(audit.withRuntimeClassPath(guava).run().passed()).containsExactly(DEPENDENCIES);
    assertThat(audit.withRuntimeClassPath().run().findings())
        .singleElement()
        .asString()
        .contains("needs Guava");
  }

  @ParameterizedTest
  @CsvSource({
    "GUAVA_IF_THERE, DEPENDENCIES",
    "REMEMBERS_WHAT_IS_THERE, SHAPES",
    "REMEMBERS_WHAT_IS_THERE, RELEASE",
    "REMEMBERS_WHAT_IS_THERE, DEPENDENCIES",
    "REJECTS_THE_UNKNOWN, NAMES",
    "REJECTS_THE_UNKNOWN, SHAPES",
    "NEEDS_ID, NAMES",
    "WARNS_OF_NESTED, SHAPES",
    "ONE_TYPE_ONLY, NAMES"
  })
  void whatOnlyLooksLikeASlipIsNoFinding(Slip slip, Check check) {
    AuditReport report = Audit.of(making(slip), FIXTURE).only(check).run();

    assertThat(report.passed()).as(report.toString()).containsExactly(check);
  }

  @Test
  void aFixtureMayUseItsGeneratedTypes() {
    List<Source> sources =
        List.of(
            FIXTURE.get(0),
            ITEM,
            Source.of(
                "package demo; class Shop { OrderHolder kept; String id() { return new OrderHolder().id; } }"));

    assertThat(awkward(making(Slip.NONE), sources).findings()).isEmpty();
    assertThat(awkward(making(Slip.LOCAL_VARIABLE), sources).findings())
        .singleElement()
        .asString()
        .contains("a member named result");
  }

  @Test
  void codeInAStringIsTheUsersOwn() {
    Source source =
        Source.of(
            "package demo; "
                + A
                + "@dev.ringside.audit.Careless.Code(\"id.strip();\") class Order { String id; int size; }");

    assertThat(awkward(making(Slip.COPIES_CODE), List.of(source)).findings()).isEmpty();
  }

  @Test
  void aProcessorThatAllowsOneTypeIsTriedWithinTheBound() {
    AuditReport report = awkward(making(Slip.ONE_TYPE_ONLY), FIXTURE);

    assertThat(report.findings()).isEmpty();
    assertThat(report.compilations()).isLessThanOrEqualTo(50);
  }

  @Test
  void aLargeFixtureTakesABoundedNumberOfCompilationsAndIsShrunk() {
    List<Source> many =
        IntStream.range(0, 40)
            .mapToObj(i ->
                Source.of(
                    "package demo; "
                        + A
                        + "class C"
                        + i
                        + " { String text"
                        + i
                        + "; long n"
                        + i
                        + "; }"))
            .toList();
    AuditReport report = awkward(making(Slip.LOCAL_VARIABLE), many);

    assertThat(report.compilations()).isLessThanOrEqualTo(48);
    assertThat(report.findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.input()).hasSize(1));
  }

  @Test
  void outputThatVariesByItselfIsNotBlamedOnAVariation() {
    AtomicInteger runs = new AtomicInteger();
    TestCompiler tiring =
        TestCompiler.javac()
            .withProcessors(
                () -> new Careless(runs.getAndIncrement() == 0 ? Slip.NONE : Slip.RECORD));
    AuditReport report =
        Audit.of(tiring, Source.of("package demo; " + A + "record Point(int x) {}"))
            .only(NAMES, SHAPES)
            .run();

    assertThat(report.findings()).isEmpty();
    assertThat(report.notRun().get(NAMES)).contains("a second compilation");
  }

  @Test
  void noneAppliesToAFixtureThatFails() {
    AuditReport report =
        awkward(making(Slip.REJECTS_THE_UNKNOWN), List.of(Source.of(A + "class Other {}")));

    assertThat(Stream.of(NAMES, SHAPES, LINT, RELEASE, DEPENDENCIES).map(report.notRun()::get))
        .containsOnly("the fixture does not compile");
  }

  @Test
  void theyWorkInAModule() {
    List<Source> sources = new ArrayList<>(FIXTURE);
    sources.add(Source.of("module shop { exports demo; }"));
    TestCompiler compiler =
        making(Slip.LOCAL_VARIABLE).withOptions("--add-reads", "shop=ALL-UNNAMED");
    AuditReport report = awkward(compiler, sources);

    assertThat(report.findings()).singleElement().asString().contains("a member named result");
    assertThat(report.passed()).containsExactly(SHAPES, LINT, RELEASE, DEPENDENCIES);
  }

  @Test
  void theyWorkOnEcjButForLint() {
    AuditReport report =
        awkward(
            TestCompiler.ecj().withProcessors(() -> new Careless(Slip.LOCAL_VARIABLE)), FIXTURE);

    assertThat(report.findings())
        .singleElement()
        .asString()
        .contains("a member named result", "Duplicate local variable");
    assertThat(report.passed()).containsExactly(SHAPES, RELEASE, DEPENDENCIES);
    assertThat(report.notRun()).containsEntry(LINT, "ecj has no -Xlint");
  }

  @Test
  void theyWorkInAWorker() {
    TestCompiler elsewhere =
        TestCompiler.javac(Path.of(System.getProperty("java.home")))
            .withProcessors(() -> new Careless(Slip.NEW_API));
    AuditReport report = Audit.of(elsewhere.withRelease(11), FIXTURE).only(LINT, RELEASE).run();

    assertThat(report.findings())
        .singleElement()
        .satisfies(one -> assertThat(one.options()).endsWith("--release", "8"));
    assertThat(report.passed()).containsExactly(LINT);
  }

  @Test
  void theOldestReleaseIsOneThatHasTheFixturesApi() {
    Source source =
        Source.of("package demo; " + A + "class Order { java.net.http.HttpClient client; }");

    assertThat(Audit.of(making(Slip.NEW_API), source).only(RELEASE).run().passed())
        .containsExactly(RELEASE);
  }

  @Test
  void filesAsPeopleSaveThemGiveTheSameFinding() {
    List<Source> saved =
        FIXTURE.stream()
            .map(file ->
                Source.at(
                    file.path(), "\uFEFF/* \u00e9 */\r\n" + file.text().replace("; ", ";\r\n\t")))
            .toList();

    assertThat(awkward(making(Slip.LOCAL_VARIABLE).withOptions("-Werror"), saved).findings())
        .map(Finding::variation)
        .containsExactly("generates code that does not compile for a member named result");
  }
}
