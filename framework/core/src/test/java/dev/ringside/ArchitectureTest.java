package dev.ringside;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ArchitectureTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.ringside");

  /** "~" is the root package. All may use the JDK, Guava and internal.base. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~.internal.base      | ~.internal.base
          ~.source             | com.github.difflib..
          ~.result             | ~.source
          ~.internal.files     | ~.source com.google.common.jimfs
          ~.internal.recording | ~.source ~.result ~.internal.files
          ~                    | ~.source ~.result ~.internal.files ~.internal.recording
          ~.stub               | ~.source
          ~.audit              | ~ ~.source ~.result ~.stub ~.internal.files
          ~.report             | ~.source ~.result ~.audit
          ~.expect             | ~.source ~.result ~.audit ~.internal.files org.objectweb.asm org.w3c.dom org.xml.sax
          ~.assertj            | ~.source ~.result ~.audit ~.expect org.assertj..
          ~.truth              | ~.source ~.result ~.audit ~.expect com.google.common.truth
          ~.javapoet           | ~.source com.palantir.javapoet
          """)
  void usesGoOneWay(String user, String used) {
    String common =
        " ~.internal.base java.. javax.. com.sun.source.. org.jspecify.. com.google.common.base com.google.common.cache"
            + " com.google.common.collect com.google.common.html com.google.common.escape com.google.common.io"
            + " com.google.common.primitives com.google.common.util.concurrent";
    classes()
        .that()
        .resideInAPackage(user.replace("~", "dev.ringside"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            (user + " " + used + common).replace("~", "dev.ringside").split(" ", -1))
        .check(MAIN);
  }

  @Test
  void thereAreNoCycles() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(MAIN);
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
