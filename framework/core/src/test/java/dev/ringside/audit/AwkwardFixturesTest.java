package dev.ringside.audit;

import static dev.ringside.audit.Check.NAMES;
import static dev.ringside.audit.Check.SHAPES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import dev.ringside.TestCompiler;
import dev.ringside.audit.Careless.Slip;
import dev.ringside.source.Source;
import dev.ringside.testing.Marks;
import dev.ringside.testing.Scripted;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javax.annotation.processing.FilerException;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither the fixture's form nor the way in which a processor fails may hide a fault. */
@Tag("slow")
final class AwkwardFixturesTest {
  private static final String A = "@" + Marks.A.class.getCanonicalName() + " ";
  private static final Source ORDER =
      Source.of("package demo; " + A + "class Order { String id; }");
  private static final Source BUYER =
      Source.of("package demo; " + A + "class Buyer { String city; Order order; }");

  private interface ForEach extends Serializable {
    void run(Scripted.Turn turn, Element marked) throws IOException;
  }

  private static TestCompiler doing(TestCompiler compiler, ForEach work) {
    return compiler.withProcessors(() ->
        Scripted.p("A")
            .first(turn -> {
              for (Element one : turn.round().getElementsAnnotatedWith(Marks.A.class)) {
                work.run(turn, one);
              }
            }));
  }

  private static List<Finding> shapesFor(ForEach work, Source... fixture) {
    return Audit.of(doing(TestCompiler.javac(), work), fixture).only(SHAPES).run().findings();
  }

  private static List<String> rulesFor(Slip slip, Source... fixture) {
    return Audit.of(TestCompiler.javac().withProcessors(() -> new Careless(slip)), fixture)
        .only(NAMES, SHAPES)
        .run()
        .findings()
        .stream()
        .map(Finding::variation)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Shop { static final Object ID; static { ID = new OrderHolder().id; } }",
        "class Shop { Shop(int n, String id) {} Shop() { this(new OrderHolder().id.length(), new OrderHolder().id); } }",
        "enum Shop { ONE(new OrderHolder().id); Shop(String id) {} }",
        "class Shop { java.util.List<OrderHolder> all; OrderHolder of(OrderHolder one) { return one; } }",
        "import static demo.OrderHolder.*; class Shop {}"
      })
  void generatedCodeMayBeUsedOutsideMethods(String user) {
    Source shop = Source.of("package demo; " + user);
    assertThat(rulesFor(Slip.LOCAL_VARIABLE, ORDER, shop))
        .singleElement()
        .asString()
        .contains("named result");
    assertThat(rulesFor(Slip.NESTED, ORDER, shop))
        .singleElement()
        .asString()
        .contains("a nested type");
  }

  @Test
  void codeThatCannotBeParsedCountsEvenIfTheFixtureExtendsIt() {
    Source shop = Source.of("package demo; class Shop extends OrderHolder {}");
    assertThat(rulesFor(Slip.DEFAULT_PACKAGE, ORDER, shop))
        .singleElement()
        .asString()
        .contains("default package");
    assertThat(rulesFor(Slip.NONE, ORDER, shop)).isEmpty();
  }

  @Test
  void namesakesAreNotMovedIntoOnePackage() {
    assertThat(rulesFor(Slip.NONE, ORDER, Source.of(ORDER.text().replace("demo", "other"))))
        .isEmpty();
  }

  @Test
  void aKindThatIsLeftOutShowsAlthoughAnotherTypesOutputNamesIt() {
    assertThat(rulesFor(Slip.RECORD, ORDER, BUYER))
        .singleElement()
        .asString()
        .contains("for a record");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aModuleImportHidesNoFault() {
    Source importing =
        Source.of(
            "package demo; import module java.base; "
                + A
                + "class Order { String id; List<String> tags; }");
    assertThat(rulesFor(Slip.NESTED, importing))
        .singleElement()
        .asString()
        .contains("a nested type");
  }

  @Test
  void aNameThatTheFilerRefusesIsNoRejectionOnPurpose() {
    ForEach wrapping =
        (turn, type) -> {
          try {
            String place =
                turn.env().getElementUtils().getPackageOf(type).getQualifiedName().toString();
            turn.source(place + ".Of" + type.toString().replace('.', '_'), "");
          } catch (FilerException e) {
            turn.say(Diagnostic.Kind.ERROR, "Cannot write: " + e);
          }
        };
    assertThat(shapesFor(wrapping, ORDER))
        .map(Finding::variation)
        .containsExactly("crashes on a type in the default package");
  }

  @Test
  void aKindIsTriedOnTheTypeThatCanTakeIt() {
    Source first = Source.of("package demo; " + A + "class Item extends Base { String id; }");
    assertThat(rulesFor(Slip.RECORD, first, ORDER, Source.of("package demo; class Base {}")))
        .singleElement()
        .asString()
        .contains("for a record");
  }

  @Test
  void aMemberGetsATypeVariableAlthoughAnotherTypeHasItsName() {
    ForEach copyingTypes =
        (turn, type) -> {
          for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (field.asType().getKind() == TypeKind.TYPEVAR) {
              turn.source("Copy", "class Copy { " + field.asType() + " value; }");
            }
          }
        };
    assertThat(shapesFor(copyingTypes, ORDER, Source.of(ORDER.text().replace("Order", "Toy"))))
        .map(Finding::variation)
        .containsExactly("generates code that does not compile for a generic type with bounds");
  }

  @Test
  void aFileThatIsDroppedForANamesakeIsMissed() {
    ForEach swallowing =
        (turn, type) -> {
          String place = turn.env().getElementUtils().getPackageOf(type).getQualifiedName() + "/";
          try {
            turn.resource("of" + place + type.getSimpleName() + ".txt", "");
          } catch (FilerException ignored) {
            // This is the fault.
          }
        };
    Source nested =
        Source.of("package demo; class Shop { " + A + "class Order {} " + A + "class Toy {} }");
    for (Source fixture : List.of(ORDER, nested)) {
      assertThat(shapesFor(swallowing, fixture))
          .map(Finding::variation)
          .containsExactly("silently leaves out output for two nested types of one simple name");
    }
  }

  @Test
  void aConstantOfOneLetterGetsTheNamesOfConstants() {
    ForEach listing =
        (turn, type) -> {
          StringBuilder fields = new StringBuilder("int COUNT;");
          ElementFilter.fieldsIn(type.getEnclosedElements())
              .forEach(one -> fields.append(" int ").append(one).append(';'));
          String place = turn.env().getElementUtils().getPackageOf(type).toString();
          turn.source(
              type + "Keys",
              "package " + place + "; class " + type.getSimpleName() + "Keys { " + fields + " }");
        };
    Source letters = Source.of("package demo; " + A + "enum Grade { A, B }");
    assertThat(Audit.of(doing(TestCompiler.javac(), listing), letters).only(NAMES).run().findings())
        .map(Finding::variation)
        .containsExactly("generates code that does not compile for a member named COUNT");
  }

  @Test
  void theSavedCaseOfMissingOutputFailsItsAuditAgain(@TempDir Path cases) {
    TestCompiler compiler = TestCompiler.javac().withProcessors(() -> new Careless(Slip.RECORD));
    List<Finding> found = Audit.of(compiler, ORDER).only(SHAPES).run().findings();
    assertThat(found).singleElement().asString().contains("silently leaves out output");
    List<Source> saved = Source.fromFolder(found.get(0).saveAsCase(cases).resolve("input"));
    assertThat(Audit.of(compiler, saved).only(SHAPES).run().findings()).isEqualTo(found);
  }

  @Test
  void aProcessorThatOnlyValidatesGetsEachShapeOfMember() {
    ForEach casting =
        (turn, type) ->
            ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> field.asType().getKind() == TypeKind.CHAR)
                .forEach(field -> assertThat((DeclaredType) field.asType()).isNotNull());
    assertThat(shapesFor(casting, ORDER))
        .singleElement()
        .asString()
        .contains("crashes on a member of a primitive type", "with id of type char");
  }

  @Test
  void anAnnotatedMethodGetsOtherParameterAndReturnTypes() {
    Source service =
        Source.of(
            "package demo; class Service { " + A + "String greet(String who) { return who; } }");
    for (String signature : List.of("(int[])", ")int[]")) {
      ForEach throwing =
          (turn, method) -> {
            if (method.asType().toString().contains(signature)) {
              throw new IllegalStateException("an array");
            }
          };
      assertThat(shapesFor(throwing, service))
          .map(Finding::variation)
          .containsExactly("crashes on a member of an array type");
    }
  }

  @Test
  void twoNestedTypesMayHaveOneSimpleName() {
    assertThat(
            shapesFor(
                (turn, type) -> turn.resource(packageOf(turn, type) + type.getSimpleName(), ""),
                ORDER))
        .singleElement()
        .asString()
        .contains(
            "crashes on two nested types of one simple name", "Enclosing.Order and Second.Order");
  }

  @Test
  void aProcessorMayChooseMembersByTheirClass() {
    ForEach onlyStrings =
        (turn, type) -> {
          for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (field.asType().toString().endsWith("String")) {
              turn.resource(type + "." + field, "");
            }
          }
        };
    assertThat(shapesFor(onlyStrings, ORDER)).isEmpty();
  }

  @Test
  void aCaughtCrashIsNoRejectionButAnExceptionOfItsOwnIs() {
    assertThat(shapesFor(catching(() -> "a".replaceAll("a", "$x"), true), ORDER)).hasSize(1);
    assertThat(shapesFor(catching(() -> System.getProperty("unset").length(), false), ORDER))
        .hasSize(1);
    assertThat(
            shapesFor(
                catching(
                    () -> {
                      throw new IllegalArgumentException("no enums");
                    },
                    true),
                ORDER))
        .isEmpty();
  }

  @Test
  void aProcessorThatEndsItsJvmHasCrashed() {
    TestCompiler compiler =
        doing(
            TestCompiler.javac(Path.of(System.getProperty("java.home"))),
            (turn, type) -> {
              if (packageOf(turn, type).isEmpty()) {
                Runtime.getRuntime().halt(0);
              }
            });
    assertThat(Audit.of(compiler, ORDER).only(SHAPES).run().findings())
        .map(Finding::variation)
        .containsExactly("crashes on a type in the default package");
  }

  @Test
  void anAcceptedFindingCoversNoOtherFile(@TempDir Path folder) {
    Path file = folder.resolve("accepted.txt");
    AuditReport accepted = writing(List.of("One")).accepting(file, "order").run().accept();
    assertThat(accepted.accepted()).hasSize(1);
    assertThat(writing(List.of("One")).accepting(file, "order").run().objection()).isEmpty();
    assertThat(writing(List.of("One", "Two")).accepting(file, "order").run().findings())
        .singleElement()
        .asString()
        .contains("Also in demo/OrderTwo.java");
  }

  @Test
  void aFileThatIsOnlyAskedForIsNoOutput() {
    ForEach locating =
        (turn, type) -> {
          if (!turn.env().getClass().getName().startsWith("com.sun.tools")) {
            assertThat(turn.filer().createClassFile("Place").toUri()).isNotNull();
          }
        };
    assertThat(
            Audit.of(doing(TestCompiler.javac(), locating), ORDER)
                .only(Check.WRAPPED_ENVIRONMENT)
                .run()
                .findings())
        .isEmpty();
  }

  /** Each of its files has a raw type. */
  private static Audit writing(List<String> suffixes) {
    ForEach raw =
        (turn, type) -> {
          for (String suffix : suffixes) {
            turn.source(
                type + suffix,
                "package demo; class "
                    + type.getSimpleName()
                    + suffix
                    + " { java.util.List all; }");
          }
        };
    return Audit.of(doing(TestCompiler.javac(), raw), ORDER).only(Check.LINT);
  }

  private static ForEach catching(Supplier<?> work, boolean printsTheTrace) {
    return (turn, type) -> {
      try {
        Object unused = type.getKind() == ElementKind.ENUM ? work.get() : null;
      } catch (RuntimeException e) {
        String text = printsTheTrace ? Throwables.getStackTraceAsString(e) : e.getMessage();
        turn.env().getMessager().printMessage(Diagnostic.Kind.ERROR, text, type);
      }
    };
  }

  private static String packageOf(Scripted.Turn turn, Element type) {
    return turn.env().getElementUtils().getPackageOf(type).getQualifiedName().toString();
  }
}
