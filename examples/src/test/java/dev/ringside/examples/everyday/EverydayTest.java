package dev.ringside.examples.everyday;

import static dev.ringside.assertj.RingsideAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.examples.builder.BuilderProcessor;
import dev.ringside.junit.Comparison;
import dev.ringside.junit.ProcessorTest;
import dev.ringside.junit.Processors;
import dev.ringside.junit.TypeNamed;
import dev.ringside.result.Compilation;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

@Processors(BuilderProcessor.class)
class EverydayTest {
  @Comparison(comparingComments = true)
  @ProcessorTest(
      cases = "with-library",
      releases = {11, 17})
  void casesWithSettings() {}

  @ProcessorTest(
      code =
          """
          import dev.ringside.examples.builder.Builder;
          @Builder interface Shape {} //~ [BuilderProcessor] error at `interface Shape`: records
          """)
  void saysWhoAndWhere() {}

  @ProcessorTest(
      code =
          """
          import dev.ringside.FixtureCheck;
          import dev.ringside.examples.builder.Builder;
          @Builder record Point(int x, int y) {
            @FixtureCheck static void builds() {
              assert new PointBuilder().x(1).y(2).build().equals(new Point(1, 2));
            }
          }
          """)
  void theBuilderWorks() {}

  @ProcessorTest(
      classes = Size.class,
      code =
          """
          import dev.ringside.examples.everyday.*;
          class Built implements Shapes {
            public Size square(int n) { return new SizeBuilder().width(n).height(n).build(); }
          }
          """)
  void buildsTheTestsOwnClass(Compilation compilation) {
    Shapes shapes = compilation.newInstance("Built", Shapes.class);
    assertThat(shapes.square(3)).isEqualTo(new Size(3, 3));
  }

  @ProcessorTest
  void knowsWhatIsIterable(
      Types types,
      @TypeNamed("java.util.List<? extends Number>") TypeMirror numbers,
      @TypeNamed("Iterable<?>") TypeMirror iterable) {
    assertThat(types.isAssignable(numbers, iterable)).isTrue();
  }
}
