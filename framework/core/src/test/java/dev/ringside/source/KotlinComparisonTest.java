package dev.ringside.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.internal.syntax.Declarations;
import dev.ringside.internal.syntax.KotlinDeclarations;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ¶ is a line break. */
final class KotlinComparisonTest {
  private static final SourceComparison STANDARD = SourceComparison.standard();

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ~  ",
      quoteCharacter = '§',
      textBlock =
          """
          fun f(a: Int, b: Int) = a+b  ~  ¶fun f(¶  a : Int,¶  b : Int¶) =¶  a +¶ b¶¶
          class A { fun f() {} }  ~  class A¶{¶  fun f() {¶  }¶}
          val x = a.b()?.c() ?: d  ~  val x = a¶ .b()¶ ?.c()¶ ?: d
          val x = a && b  ~  val x = a¶ && b
          val x = (a - b)  ~  val x = (a¶ - b)
          a()¶b()  ~  a() // one¶¶/* two /* three */ four */¶b()
          a - b  ~  a /* ¶ */ - b
          if (a) b else c  ~  if (a)¶ b¶else¶ c
          try { a } catch (e: E) { b } finally { c }  ~  try { a }¶catch (e: E) { b }¶finally { c }
          @A(1) @b.B public fun f()  ~  @A(1)¶@b.B¶public fun f()
          val s = "${f("//")}"¶a  ~  val s = "${f("//")}" // "¶a
          val c = '"'¶a  ~  val c = '"' // "¶a
          val x: Int get() = 1  ~  val¶x: Int¶  get()¶  = 1
          val x: A<B> by lazy { 1 }  ~  val x: A<¶B¶>¶  by¶  lazy { 1 }
          fun <T> f(a: T) where T : A = 1  ~  fun¶<T> f(a: T)¶where T : A¶= 1
          class A constructor(b: B) : B by b  ~  class A¶constructor(b: B) : B by¶b
          @file:A package a  ~  @file:A¶package a
          throw a as B  ~  throw¶a as¶B
          a is B || a !in c  ~  a is¶B || a !in¶c
          "${a+b} ${f("${c}")}"  ~  "${ a + b } ${f( "${ c }" )}"
          """)
  void layoutAndCommentsDoNotCount(String expected, String actual) {
    assertThat(compare(STANDARD, expected, actual)).isEmpty();
    assertThat(compare(STANDARD, expected, actual.replace("¶", "\r\n"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ~  ",
      quoteCharacter = '§',
      textBlock =
          """
          val x = a - b  ~  val x = a¶- b
          return a  ~  return¶a
          return { a }  ~  return¶{ a }
          return@l { a }  ~  return@l¶{ a }
          f(a)  ~  f¶(a)
          a[0]  ~  a¶[0]
          a ++ b  ~  a ++¶b
          f({ a - b })  ~  f({ a¶- b })
          a to b  ~  a¶to¶b
          do {} while (a) - b  ~  do {} while (a)¶- b
          import a.* b  ~  import a.*¶b
          a - -b  ~  a--b
          return@a b  ~  return @a b
          val f: @A(B) () -> C  ~  val f: @A (B) () -> C
          "a b"  ~  "a  b"
          "a // b"  ~  "a // c"
          "${f("/*")} a */"  ~  "${f("/*")} b */"
          \"""\\\""" + "//a"  ~  \"""\\\""" + "//b"
          $$"${" + "//a"  ~  $$"${" + "//b"
          `a b`  ~  `a  b`
          a  ~  a /* never /* closed */
          val a = b get(c)  ~  val a = b¶get(c)
          val a = by - b  ~  val a = by¶- b
          val by (a)  ~  val by¶(a)
          val a: by (b)  ~  val a: by¶(b)
          val a: A¶b where (c)  ~  val a: A¶b¶where (c)
          A::class where (c)  ~  A::class¶where (c)
          "${a - b}"  ~  "${a¶- b}"
          "${f("a b")}"  ~  "${f("a  b")}"
          "${a} ${b}"  ~  "${a}  ${b}"
          "\\${ a }"  ~  "\\${a}"
          $$"${ a }"  ~  $$"${a}"
          """)
  void whatChangesTheMeaningCounts(String expected, String actual) {
    assertThat(compare(STANDARD, expected, actual)).isPresent();
  }

  @Test
  void theDifferenceNamesBothTokensAndQuotesTheirLines() {
    assertThat(
            compare(STANDARD, "/*¶*/ fun f() = a - b", "fun f() = a¶  - b")
                .orElseThrow()
                .description())
        .contains("line 2: expected `-`, but found a line break (expected line 2, actual line 2)")
        .contains("fun f() = a - b");
  }

  @Test
  void masksActButCannotTurnCodeIntoAComment() {
    SourceComparison masked = STANDARD.masking("date.*");
    assertThat(compare(masked, "val date = 1¶a", "val date = 2¶a")).isEmpty();
    assertThat(compare(masked, "/* date */¶a /* */", "/* date */¶b /* */")).isPresent();
  }

  @Test
  void kdocCountsOnRequest() {
    assertThat(compare(STANDARD, "/** One. */ class A", "/** Two. */ class A")).isEmpty();
    assertThat(compare(STANDARD.comparingJavadoc(), "/** One. */ class A", "/** Two. */ class A"))
        .isPresent();
    assertThat(
            compare(
                STANDARD.comparingJavadoc(),
                "/** One two. */¶class A",
                "/**¶ * One¶ * two.¶ */¶class A"))
        .isEmpty();
  }

  @Test
  void commentsCountOnRequestHoweverTheyAreWrapped() {
    SourceComparison rules = STANDARD.comparingComments();
    assertThat(compare(rules, "// One.¶class A", "// Two.¶class A").orElseThrow().description())
        .contains("expected `// One.`, but found `// Two.`");
    assertThat(compare(rules, "/** One. */ class A", "/** Two. */ class A")).isPresent();
    assertThat(compare(rules, "class A", "/* One. */ class A")).isPresent();
    assertThat(compare(rules, "// One two.¶class A", "// One¶// two.¶¶class A")).isEmpty();
    assertThat(compare(rules, "a¶// One two.¶b", "a¶/*¶ * One¶ * two.¶ */¶b")).isEmpty();
  }

  @Test
  void aMaskStopsAtTheEndOfAComparedComment() {
    SourceComparison rules = STANDARD.comparingJavadoc().masking("date.*");
    assertThat(compare(rules, "/** date 1 */ class A", "/** date 2 */ class A")).isEmpty();
    assertThat(compare(rules, "/** date 1 */ class A", "/** date 2 */ class B")).isPresent();
  }

  @Test
  void annotationsAreIgnoredOnRequestWithTheirImports() {
    SourceComparison rules = STANDARD.ignoringGenerated().ignoringAnnotations("demo.Mark");
    String marked =
        "@file:Generated¶package a¶import javax.`annotation`.Generated¶import demo.Mark as M¶"
            + "@Generated(f(\")\"))¶class A(@get:M val a: Int, @demo.Mark val b: Int)";
    assertThat(compare(rules, "package a¶class A(val a: Int, val b: Int)", marked)).isEmpty();
    assertThat(compare(rules, "class A", "@other.Mark class A")).isPresent();
    assertThat(compare(rules, "class A", "@Generated.Other class A")).isPresent();
    assertThat(compare(rules, "return a", "return@Generated a")).isPresent();
    assertThat(compare(rules, "val f: () -> A", "val f: @Generated (B) -> A")).isPresent();
    assertThat(compare(rules, "val m: Mark", "import demo.Mark¶val m: Mark")).isPresent();
  }

  @Test
  void aDifferenceNamesTheOptionsThatDidNotAct() {
    assertThat(
            compare(STANDARD.ignoringMemberOrder(), "class A¶class B", "class B¶class A")
                .orElseThrow()
                .description())
        .contains("ignoringMemberOrder acts on Java only");
  }

  @Test
  void aliasesAndTheClassOfTopLevelFunctionsAreFoundToo() {
    assertThat(
            Declarations.binaryNamesIn("a/my-file.kt", "package a; typealias T = Int; val x = 1"))
        .containsOnlyKeys("a.T", "a.My_fileKt");
    assertThat(
            Declarations.binaryNamesIn("A.kt", "@file:JvmName(\"B\") @JvmName(\"g\") fun f() {}"))
        .containsOnlyKeys("B");
    assertThat(
            Declarations.binaryNamesIn("A.kt", "fun interface A { fun f() } class B(val x: Int)"))
        .containsOnlyKeys("A", "B");
  }

  @Test
  void aPartOfKotlinIsRefused() {
    Source file = Source.at("A.kt", "class A");
    assertThatThrownBy(() -> STANDARD.compareAsPart(file, file))
        .hasMessageStartingWith("A.kt is Kotlin, which can be compared only as a whole.");
  }

  @Test
  void typesAreFoundByTheirNames() {
    String text =
        """
        @file:JvmName("Names")
        package demo.`in`
        import other.Thing
        class A(val f: () -> Unit = {}) : B() {
          companion object { class InCompanion }
          enum class Inner { X }
          fun f() { class Local }
        }
        class Bodiless
        val type = A::class
        fun g() { class AlsoLocal }
        object Single
        """;
    assertThat(KotlinDeclarations.of(text).binaryNames().values())
        .containsExactly(
            "demo.in.A",
            "demo.in.A$Companion$InCompanion",
            "demo.in.A$Inner",
            "demo.in.Bodiless",
            "demo.in.Single");
  }

  private static Optional<Difference> compare(
      SourceComparison rules, String expected, String actual) {
    return rules.compare(
        Source.at("A.kt", expected.replace('¶', '\n')),
        Source.at("A.kt", actual.replace('¶', '\n')));
  }
}
