package dev.ringside.compiletesting;

import static com.google.common.truth.Truth.assertThat;
import static dev.ringside.compiletesting.CompilationSubject.assertThat;
import static dev.ringside.compiletesting.JavaFileObjectSubject.assertThat;
import static dev.ringside.compiletesting.JavaFileObjects.forSourceString;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.io.ByteSource;
import dev.ringside.compiletesting.suite.Scripted;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What a suite gains by moving. */
final class DifferencesTest {
  private static final JavaFileObject INPUT =
      forSourceString("demo.Given", "package other; class A {}");
  private static final Compilation RESULT =
      Compiler.javac().withProcessors(writer()).compile(INPUT);

  @Test
  void sourceEqualityIsExactAndAFailureHasTheDiffAndTheTranscript() {
    JavaFileObject array = forSourceString("G", "class G { void f(int[] all) {} void g() {} }");
    com.google.testing.compile.JavaFileObjectSubject.assertThat(
            RESULT.generatedSourceFile("G").orElseThrow())
        .hasSourceEquivalentTo(array);

    String failure =
        failureOf(() -> assertThat(RESULT).generatedSourceFile("G").hasSourceEquivalentTo(array));

    assertThat(failure).contains("Expected /SOURCE_OUTPUT/G.java to be equivalent to G.java.");
    assertThat(failure).contains("int[] all");
    assertThat(failure).contains("int... all");
    assertThat(failure).contains("wrote G.java");
  }

  @Test
  void aPatternThatLeavesOutTooMuchNamesTheMember() {
    JavaFileObject source = forSourceString("E", "enum E { X, Y }");
    JavaFileObject pattern = forSourceString("E", "enum E { Y }");

    assertThat(failureOf(() -> assertThat(source).containsElementsIn(pattern)))
        .contains(
            "The pattern leaves out the field X. It may leave out members of a class, but not");
  }

  @Test
  void aDifferenceInPartOfAnAnonymousClassKeepsItsLine() {
    JavaFileObject source =
        forSourceString("A", "class A { B b = new B() {\r\nvoid f() {\r\n}\r\nint x = 1; }; }");
    JavaFileObject pattern =
        forSourceString("A", "\uFEFFclass A { B b = new B() { int x = 2; }; }");

    assertThat(failureOf(() -> assertThat(source).containsElementsIn(pattern)))
        .contains("(expected line 1, actual line 4)");
  }

  @Test
  void aTextOnSeveralLinesIsRefusedWithThoseLines() {
    JavaFileObject broken = forSourceString("B", "class B {\n  Absent a;\n  int a2;\n}");
    var inFile =
        assertThat(Compiler.javac().compile(broken)).hadErrorContaining("Absent").inFile(broken);

    assertThat(assertThrows(IllegalArgumentException.class, () -> inFile.onLineContaining(" a")))
        .hasMessageThat()
        .isEqualTo(
            "Give a text that only one line of B.java has. \" a\" is in these:\n  2:   Absent a;\n  3:   int a2;");
  }

  @Test
  void aMissingFileIsShownWithThoseThatExist() {
    String failure = failureOf(() -> assertThat(RESULT).generatedSourceFile("H"));

    assertThat(failure).contains("Expected the file /SOURCE_OUTPUT/H.java, but found only:");
    assertThat(failure).contains("/CLASS_OUTPUT/other/A.class");
    assertThat(failure).contains("Round 1");
  }

  @Test
  void aPartInAnotherOrderNamesTheMembers() {
    JavaFileObject pattern = forSourceString("G", "class G { void g() {} void f(int... all) {} }");

    assertThat(
            failureOf(
                () -> assertThat(RESULT).generatedSourceFile("G").containsElementsIn(pattern)))
        .contains("The pattern has f(int[]) after g(), but the source has it before.");
  }

  @Test
  void otherBytesAreShownAsADiff() {
    String failure =
        failureOf(() ->
            assertThat(INPUT)
                .hasContents(ByteSource.wrap("package other; class B {}".getBytes(UTF_8))));

    assertThat(failure)
        .contains(
            "Expected demo/Given.java to have the expected bytes, but it differs at byte 21.");
    assertThat(failure).contains("class B");
  }

  @Test
  void anErrorElsewhereIsQuoted() {
    JavaFileObject broken = forSourceString("B", "class B {\n  Absent a;\n}");
    Compilation result = Compiler.javac().compile(broken);

    String failure =
        failureOf(() -> assertThat(result).hadErrorContaining("Absent").inFile(broken).onLine(1));

    assertThat(failure)
        .contains("Expected an error containing \"Absent\" in B.java on line 1, but found only:");
    assertThat(failure).contains("B.java:2: error: cannot find symbol");
    assertThat(failure).contains("Absent a;");
  }

  @Test
  void aCrashCarriesTheTranscript() {
    Compiler crashing =
        Compiler.javac()
            .withProcessors(
                new Scripted((environment, root) -> {
                  throw new ArithmeticException();
                }));

    RuntimeException thrown = assertThrows(RuntimeException.class, () -> crashing.compile(INPUT));

    assertThat(thrown.getSuppressed()[0])
        .hasMessageThat()
        .contains("Scripted threw from process in round 1");
  }

  @Test
  void ringsidesOwnResultHasTheRoundsAndTheGivenNames() {
    assertThat(RESULT.ringside().rounds()).hasSize(3);
    assertThat(RESULT.ringside().sources().get(0).path()).isEqualTo("demo/Given.java");
  }

  @Test
  void aModuleCompiles() {
    assertThat(
            Compiler.javac()
                .compile(forSourceString("m.module-info", "module m { exports other; }"), INPUT))
        .generatedFile(CLASS_OUTPUT, "module-info.class");
  }

  @Test
  void theEclipseCompilerTakesSourcesInMemory() {
    JavaFileObject broken = forSourceString("B", "class B {\n  Absent a;\n}");

    Compilation result = Compiler.compiler(new EclipseCompiler()).compile(broken);

    assertThat(result).hadErrorContaining("Absent cannot be resolved").inFile(broken).onLine(2);
  }

  private static Processor writer() {
    return new Scripted((environment, root) ->
        Scripted.write(
            environment.getFiler().createSourceFile("G"),
            "class G { void f(int... all) {} void g() {} }"));
  }

  private static String failureOf(Executable assertion) {
    return assertThrows(AssertionError.class, assertion).getMessage();
  }
}
