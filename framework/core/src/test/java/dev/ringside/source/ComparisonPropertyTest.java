package dev.ringside.source;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Layout never changes the verdict, and a token that matters always does. */
final class ComparisonPropertyTest {
  /** Blanks separate its tokens. */
  private static final String PROGRAM =
      """
      package demo . app ; import java . util . List ; import static demo . Util . * ;
      @ Note ( value = "n" , size = 3 ) public sealed class Shape < T extends Number & Cloneable >
      extends Base implements Face permits Round { private static final int COUNT = 7 ;
      static { setUp ( 'c' , 2.5 , 9L ) ; } enum Kind { ONE ( 1 ) , TWO { int size ( ) { return 2 ; } } }
      record Pair ( int left , String ... rest ) { Pair { check ( left ) ; } }
      protected < U > List < ? super U > map ( final U first , long ... more ) throws Problem {
      outer : for ( int i = 0 ; i < COUNT ; i ++ ) { if ( first instanceof String text && ! done ) continue outer ;
      else total += more [ i ] * 4 ; } try ( var in = open ( ) ) { run ( x -> x . y , Shape :: make ) ; }
      catch ( Problem | Error e ) { throw new Wrapped < > ( e ) ; } finally { assert ready : "late" ; }
      int size = switch ( kind ) { case ONE , TWO -> 1 ; default -> { yield ( int ) width ; } } ;
      synchronized ( this ) { do step ( ) ; while ( true ) ; } return empty ? null : new int [ ] { 5 , 6 } ; } }
      """;

  private static final List<String> TOKENS = List.of(PROGRAM.strip().split("\\s+", -1));
  private static final List<String> GAPS =
      List.of(" ", "\n", "\r\n", "\t  ", " /* ( ... */ ", " // var ...\n", "\n\n/** Doc. */");
  private static final List<String> SUBSTITUTES =
      List.of(
          "",
          "other",
          "8",
          "8L",
          "\"s\"",
          "-",
          "+",
          "--",
          "||",
          "[ ]",
          "static",
          "final",
          "super",
          "extends",
          "implements",
          "var",
          "break",
          "false",
          "long",
          ":",
          "->",
          ";");

  static IntStream seeds() {
    return IntStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void layoutNeverMatters(int seed) {
    String laidOut = layOut(TOKENS, new Random(seed));
    assertThat(compare(laidOut)).isEmpty();
    assertThat(compare(laidOut + ";")).as("with other tokens, so that trees decide").isEmpty();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyChangeThatStillParsesMatters(int seed) {
    Random random = new Random(seed * 7919L);
    int parsed = 0;
    while (parsed < 12) {
      List<String> changed = new ArrayList<>(TOKENS);
      int at = random.nextInt(TOKENS.size());
      String substitute = SUBSTITUTES.get(random.nextInt(SUBSTITUTES.size()));
      if (changed.set(at, substitute).equals(substitute)) {
        continue;
      }
      Optional<Difference> difference;
      try {
        difference = compare(layOut(changed, random));
      } catch (IllegalArgumentException doesNotParse) {
        continue;
      }
      parsed++;
      assertThat(difference)
          .as("token %d, %s, as '%s'", at, TOKENS.get(at), substitute)
          .isPresent();
    }
  }

  @Test
  void everyRunOfTokensThatIsDroppedOrRepeatedMatters() {
    Random random = new Random(11);
    List<Integer> starts = new ArrayList<>(List.of(TOKENS.indexOf("value")));
    random.ints(120, 0, TOKENS.size() - 3).forEach(starts::add);
    for (int start : starts) {
      for (int length = 1; length <= 3; length++) {
        List<String> run = TOKENS.subList(start, start + length);
        List<String> dropped = new ArrayList<>(TOKENS);
        dropped.subList(start, start + length).clear();
        List<String> repeated = new ArrayList<>(TOKENS);
        repeated.addAll(start, run);
        // A semicolon alone may be a stray one.
        if (!run.equals(List.of(";"))) {
          assertThat(isEqual(dropped)).as("without %s at %d", run, start).isFalse();
          assertThat(isEqual(repeated)).as("with %s twice at %d", run, start).isFalse();
        }
      }
    }
  }

  private static boolean isEqual(List<String> tokens) {
    try {
      return compare(String.join(" ", tokens)).isEmpty();
    } catch (IllegalArgumentException doesNotParse) {
      return false;
    }
  }

  private static String layOut(List<String> tokens, Random random) {
    return tokens.stream()
        .map(token -> token + GAPS.get(random.nextInt(GAPS.size())))
        .collect(joining());
  }

  private static Optional<Difference> compare(String actual) {
    return SourceComparison.standard()
        .compare(Source.at("X.java", PROGRAM), Source.at("X.java", actual));
  }
}
