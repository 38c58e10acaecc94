package dev.ringside;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.ringside.build.BuildTool;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.ringside");

  /**
   * From the bottom up. A package may use those of earlier lines. "~" is the root package, and "+"
   * stands for "~.internal.".
   */
  private static final List<String> LAYERS =
      List.of(
          "+lazy +text +syntax +resources +jdks",
          "~.source +switches +bytecode",
          "+accepted +request +recording +workspace +declarations",
          "+classpath +watching +engine",
          "~.result +engine.tools +sourcetree",
          "+engine.javac +engine.ecj +engine.worker +generated +scope",
          "+pipeline +failure +variations +rebuild",
          "~ +markers",
          "~.stub ~.build +golden",
          "+checks",
          "~.audit",
          "+expect ~.report",
          "~.assertj ~.truth ~.javapoet");

  /** It uses nothing, and both the front door and the package that it belongs to take it. */
  private static final DescribedPredicate<JavaClass> IS_BUILD_TOOL = equivalentTo(BuildTool.class);

  private static String[] packages(String names) {
    return names.replace("+", "~.internal.").replace("~", "dev.ringside").split(" ", -1);
  }

  private static Stream<JavaClass> exportedTypes() {
    return MAIN.stream()
        .filter(type -> !type.getPackageName().contains(".internal"))
        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC));
  }

  @Test
  void usesGoOneWay() {
    List<String> below = new ArrayList<>();
    for (String layer : LAYERS) {
      for (String user : packages(layer)) {
        noClasses()
            .that()
            .resideInAPackage(user)
            .should()
            .dependOnClassesThat(
                resideInAPackage("dev.ringside..")
                    .and(resideOutsideOfPackage(user))
                    .and(not(IS_BUILD_TOOL))
                    .and(resideOutsideOfPackages(below.toArray(String[]::new))))
            .check(MAIN);
      }
      below.addAll(List.of(packages(layer)));
    }
    assertThat(MAIN.stream().map(JavaClass::getPackageName).distinct()).hasSameElementsAs(below);
  }

  @ParameterizedTest
  @CsvSource({
    "com.google.common.jimfs.., +workspace",
    "com.github.difflib.., ~.source",
    "org.objectweb.asm.., +bytecode +golden",
    "org.assertj.., ~.assertj",
    "com.google.common.truth.., ~.truth",
    "com.palantir.javapoet.., ~.javapoet",
    "dev.ringside.internal.engine.javac, ~ +pipeline +engine.javac",
    "dev.ringside.internal.engine.ecj, ~ +pipeline +engine.ecj",
  })
  void aLibraryOrAnEngineIsKnownInOnePlace(String used, String users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used)
        .check(MAIN);
  }

  @Test
  void onlyRingsideMakesResults() {
    assertThat(
            exportedTypes()
                .filter(type -> type.getPackageName().matches(".*[.](result|audit|build)"))
                .filter(type -> !type.isInterface() && !type.isEnum()))
        .hasSizeGreaterThan(10)
        .allMatch(type -> type.getModifiers().contains(JavaModifier.FINAL))
        .flatMap(JavaClass::getConstructors)
        .noneMatch(constructor -> constructor.getModifiers().contains(JavaModifier.PUBLIC));
  }

  @Test
  void theSurfaceStaysSmall() {
    assertThat(exportedTypes()).hasSizeBetween(45, 66);
  }

  @Test
  void noThreadStartsFromAStaticInitialiser() {
    assertThat(
            MAIN.stream()
                .flatMap(type -> type.getStaticInitializer().stream())
                .flatMap(initialiser -> initialiser.getMethodCallsFromSelf().stream())
                .map(call -> call.getTarget().getFullName()))
        .isNotEmpty()
        .doesNotContain("java.lang.Thread.start()");
  }

  @Test
  void thereAreNoCycles() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(alwaysTrue(), IS_BUILD_TOOL)
        .check(MAIN);
  }

  @Test
  void onlySupportedApiIsUsed() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.sun.tools..", "sun..", "jdk.internal..")
        .check(MAIN);
  }

  @Test
  void noPublicSignatureNamesGuava() {
    Stream<JavaClass> named =
        MAIN.stream()
            .filter(type -> !type.getPackageName().equals("dev.ringside.truth"))
            .flatMap(type -> type.getMembers().stream())
            .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());
    assertThat(named.map(JavaClass::getName))
        .isNotEmpty()
        .noneMatch(name -> name.startsWith("com.google."));
  }
}
