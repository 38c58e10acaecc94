package dev.ringside.audit;

import static dev.ringside.audit.Check.NAMES;
import static dev.ringside.audit.Check.SHAPES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.TestCompiler;
import dev.ringside.assertj.RingsideAssertions;
import dev.ringside.source.Source;
import dev.ringside.testing.Marks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A check with awkward inputs passes only when it has tried them all. */
@Tag("slow")
final class CompleteSearchTest {
  private static final Source ORDER =
      Source.of(
          "package demo; @" + Marks.A.class.getCanonicalName() + " class Order { String id; }");

  @Test
  void theLastShapeIsTriedThoughEachTakesACompilation() {
    AuditReport report = audit(CrashesOnFloat::new).only(SHAPES).run();

    assertThat(report.findings())
        .singleElement()
        .asString()
        .contains("crashes on a member of a primitive type", "with id of type float");
  }

  @Test
  void theFindingsDoNotDependOnTheOrderInWhichAProcessorTakesTypes() {
    List<String> results =
        IntStream.range(0, 4)
            .mapToObj(seed -> audit(() -> new CrashesInAnyOrder(seed)).only(SHAPES).run())
            .map(report ->
                report.findings().stream()
                    .map(one -> one.variation() + ": " + one.input().get(0).text())
                    .collect(joining("\n")))
            .distinct()
            .toList();

    assertThat(results).singleElement().asString().contains("int[] id;", "double id;");
  }

  @Test
  void aCheckThatRunsOutOfCompilationsFails() {
    AuditReport report = audit(RejectsEveryNameOfItsOwn::new).only(NAMES).run();

    assertThat(report.passed()).as(report.toString()).isEmpty();
    assertThat(report.blocked()).containsExactly(NAMES);
    assertThat(report.compilations()).isLessThanOrEqualTo(210);
    assertThatThrownBy(() -> RingsideAssertions.assertThat(report).hasNoFindings())
        .hasMessageFindingMatch("after 200 compilations it has no verdict on \\d+ variations");
  }

  @Test
  void namesThatAreSparedBehindAFindingAreTriedOnceFindingsAreAccepted(@TempDir Path folder)
      throws IOException {
    Audit audit = audit(ImportsTwoTypes::new).only(NAMES);
    Path accepted = Files.createFile(folder.resolve("accepted.txt"));

    assertThat(audit.run().findings())
        .singleElement()
        .asString()
        .contains("Other names for a type are tried once this is mended or accepted.");
    assertThat(audit.accepting(accepted, "order").run().findings())
        .map(Finding::variation)
        .containsExactlyInAnyOrder(
            "generates code that does not compile for an annotated type named BitSet",
            "generates code that does not compile for an annotated type named Random");
  }

  @Test
  void aNameGoesToAnotherMemberIfTheFirstMustKeepItsOwn() {
    Source order = Source.of(ORDER.text().replace("String id;", "String id; String note;"));
    TestCompiler compiler = TestCompiler.javac().withProcessors(NeedsAnId::new);

    assertThat(Audit.of(compiler, order).only(NAMES).run().findings())
        .map(finding -> finding.variation().replaceFirst(".* for ", ""))
        .contains("a member named first", "a member named second");
  }

  @Test
  void aCrashOnDigitsIsAFindingAndHidesNoOther() {
    assertThat(audit(CrashesOnDigits::new).only(NAMES).run().findings())
        .map(finding -> finding.variation().replaceFirst(".* (for|on) ", ""))
        .containsExactlyInAnyOrder("a name with a digit", "a member named first");
  }

  @Test
  void aWarningAboutOneShapeExcusesNoSilenceAboutAnother() {
    assertThat(audit(WarnsOfArraysAndDropsChars::new).only(SHAPES).run().findings())
        .map(Finding::variation)
        .containsExactly("silently leaves out output for a member of a primitive type");
  }

  @Test
  void aProcessorThatGoesBySimpleNamesSeesEachCopy() {
    assertThat(audit(ChecksEachSimpleNameOnce::new).only(SHAPES).run().findings())
        .map(Finding::variation)
        .containsExactly("crashes on a member of a primitive type");
  }

  @Test
  void manyRejectionsWithoutAnElementDoNotUseUpTheCompilations() {
    AuditReport report = audit(RejectsSeventyNames::new).only(NAMES).run();

    assertThat(report.passed()).as(report.toString()).containsExactly(NAMES);
  }

  @Test
  void variationsThatAreInvalidTogetherAreNotTriedAgain() {
    // Neither method can be called run or start.
    Source task =
        Source.of(
            "package demo; @"
                + Marks.A.class.getCanonicalName()
                + " abstract class Task extends Thread { abstract int left(); abstract int right(); }");
    TestCompiler compiler = TestCompiler.javac().withProcessors(DeclaresRunAndStart::new);
    AuditReport report = Audit.of(compiler, task).only(NAMES).run();

    assertThat(report.passed()).as(report.toString()).containsExactly(NAMES);
  }

  @Test
  void anOverflowingStackIsOneFaultWhereverItEnds() {
    Source order = Source.of(ORDER.text().replace("String id;", "String id; String note;"));
    TestCompiler compiler = TestCompiler.javac().withProcessors(RecursesOnArraysAndChars::new);

    assertThat(Audit.of(compiler, order).only(SHAPES).run().findings())
        .singleElement()
        .satisfies(one -> assertThat(one.evidence()).contains("StackOverflowError"))
        .satisfies(one -> assertThat(one.input().get(0).text()).doesNotContain("String"));
  }

  private static Audit audit(Supplier<Writing> processor) {
    return Audit.of(TestCompiler.javac().withProcessors(processor::get), ORDER);
  }

  /** Writes a class beside each annotated type, and by default takes only one in a compilation. */
  private abstract static class Writing extends AbstractProcessor {
    /** The text after the package declaration. */
    abstract String textOf(String name, TypeElement type);

    List<TypeElement> chosenOf(List<TypeElement> types) {
      if (types.size() > 1) {
        reject();
      }
      return types;
    }

    final void reject() {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "not supported");
    }

    @Override
    public final Set<String> getSupportedAnnotationTypes() {
      return Set.of(Marks.named("A"));
    }

    @Override
    public final SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latest();
    }

    @Override
    public final boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      for (TypeElement type :
          chosenOf(
              new ArrayList<>(
                  ElementFilter.typesIn(round.getElementsAnnotatedWith(Marks.A.class))))) {
        Element place = type.getEnclosingElement();
        if (type.getNestingKind().isNested() || place.getSimpleName().isEmpty()) {
          reject();
          continue;
        }
        String name = type.getSimpleName() + "Holder";
        String text = "package " + place + ";\n" + textOf(name, type);
        try (Writer out =
            processingEnv.getFiler().createSourceFile(place + "." + name).openWriter()) {
          out.write(text);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }

    static List<VariableElement> fieldsOf(TypeElement type) {
      return ElementFilter.fieldsIn(type.getEnclosedElements());
    }
  }

  private abstract static class TakingMany extends Writing {
    @Override
    List<TypeElement> chosenOf(List<TypeElement> types) {
      return types;
    }

    static boolean has(TypeKind kind, TypeElement type) {
      return fieldsOf(type).stream().anyMatch(one -> one.asType().getKind() == kind);
    }

    /** A method with a parameter for each field. */
    static String taking(TypeElement type, String method, String body) {
      return fieldsOf(type).stream()
          .map(field -> "Object " + field)
          .collect(joining(", ", "  void " + method + "(", ") { " + body + " }\n"));
    }
  }

  private static final class NeedsAnId extends TakingMany {
    @Override
    String textOf(String name, TypeElement type) {
      if (fieldsOf(type).stream().noneMatch(field -> field.toString().equals("id"))) {
        reject();
      }
      return "class %s {\n%s%s}"
          .formatted(name, taking(type, "a", "int first;"), taking(type, "b", "int second;"));
    }
  }

  private static final class CrashesOnDigits extends TakingMany {
    @Override
    String textOf(String name, TypeElement type) {
      if (fieldsOf(type).toString().matches(".*\\d.*")) {
        throw new IllegalStateException("a digit");
      }
      return "class " + name + " {\n" + taking(type, "a", "int first;") + "}";
    }
  }

  private static final class WarnsOfArraysAndDropsChars extends TakingMany {
    @Override
    List<TypeElement> chosenOf(List<TypeElement> types) {
      if (types.removeIf(type -> has(TypeKind.ARRAY, type))) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.WARNING, "arrays are left out");
      }
      types.removeIf(type -> has(TypeKind.CHAR, type));
      return types;
    }

    @Override
    String textOf(String name, TypeElement type) {
      return "class " + name + " {}";
    }
  }

  private static final class ChecksEachSimpleNameOnce extends TakingMany {
    private final Set<String> checked = new HashSet<>();

    @Override
    String textOf(String name, TypeElement type) {
      if (checked.add(name) && has(TypeKind.CHAR, type)) {
        throw new IllegalStateException("a char");
      }
      return "class " + name + " {}";
    }
  }

  private static final class RejectsSeventyNames extends TakingMany {
    @Override
    String textOf(String name, TypeElement type) {
      if (fieldsOf(type).toString().contains("own")) {
        reject();
      }
      return IntStream.range(0, 70)
          .mapToObj(i -> "  void own" + i + "() {}\n")
          .collect(joining("", "class " + name + " {\n", "}"));
    }
  }

  private static final class DeclaresRunAndStart extends Writing {
    @Override
    String textOf(String name, TypeElement type) {
      return "class " + name + " { int run; int start; } // " + type.getEnclosedElements();
    }
  }

  /**
   * Its stack ends in another frame of one recursion for each input, as a real one does by chance.
   */
  private static final class RecursesOnArraysAndChars extends TakingMany {
    @Override
    String textOf(String name, TypeElement type) {
      if (has(TypeKind.ARRAY, type) || has(TypeKind.CHAR, type)) {
        StackTraceElement[] frames = new StackTraceElement[100];
        int start = type.toString().length() + fieldsOf(type).size();
        Arrays.setAll(frames, i -> new StackTraceElement("Walk", "on", null, (start + i) % 7));
        StackOverflowError overflow = new StackOverflowError();
        overflow.setStackTrace(frames);
        throw overflow;
      }
      return "class " + name + " {}";
    }
  }

  private static final class CrashesOnFloat extends Writing {
    @Override
    String textOf(String name, TypeElement type) {
      if (fieldsOf(type).stream().anyMatch(one -> one.asType().getKind() == TypeKind.FLOAT)) {
        throw new IllegalStateException("no such reader");
      }
      return "class " + name + " {}";
    }
  }

  private static final class CrashesInAnyOrder extends Writing {
    private final int seed;

    CrashesInAnyOrder(int seed) {
      this.seed = seed;
    }

    @Override
    List<TypeElement> chosenOf(List<TypeElement> types) {
      Collections.shuffle(types, new Random(seed));
      return types;
    }

    @Override
    String textOf(String name, TypeElement type) {
      for (VariableElement field : fieldsOf(type)) {
        if (field.asType().getKind() == TypeKind.ARRAY) {
          throw new IllegalStateException("an array");
        } else if (field.asType().getKind().isPrimitive()) {
          throw new IllegalStateException("a primitive");
        }
      }
      return "class " + name + " {}";
    }
  }

  private static final class RejectsEveryNameOfItsOwn extends Writing {
    @Override
    String textOf(String name, TypeElement type) {
      if (type.toString().contains("Own") || fieldsOf(type).toString().contains("own")) {
        reject();
      }
      return IntStream.range(0, 100)
          .mapToObj(i -> "  <Own" + i + "> void own" + i + "() {}\n")
          .collect(joining("", "class " + name + " {\n", "}"));
    }
  }

  private static final class ImportsTwoTypes extends Writing {
    @Override
    String textOf(String name, TypeElement type) {
      String field = fieldsOf(type).get(0).toString();
      return """
      import java.util.BitSet;
      import java.util.Random;
      class %1$s {
        BitSet bits;
        Random chance;
        Object read(%2$s from) { return from.%3$s; }
      }
      """
          .formatted(name, type.getSimpleName(), field);
    }
  }
}
