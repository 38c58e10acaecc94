package dev.ringside.junit;

import dev.ringside.build.BuildTool;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Compiles a fixture with processors, checks what is declared here, and then runs the method.
 *
 * <p>An empty method is a real test. By default the compilation must give exactly the errors and
 * warnings that the fixture marks with {@code //~ error: text}, must succeed unless an error is
 * marked, must call a processor, and must pass any {@link dev.ringside.FixtureCheck}.
 *
 * <p>The method may take the {@link dev.ringside.result.Compilation}, or a configured {@link
 * dev.ringside.TestCompiler}. If it takes {@code Elements}, {@code Types}, {@code
 * ProcessingEnvironment}, {@code RoundEnvironment}, {@code Messager}, {@code Filer}, a {@link
 * dev.ringside.Model}, an {@link ElementNamed} element or a {@link TypeNamed} type, it runs inside
 * the first round instead, and needs no fixture.
 *
 * <p>{@link Processors}, {@link CompileWith}, {@link Comparison} and {@link Audited} set defaults.
 * Resources and folders are named from the root of the test resources.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith({WatchingExtension.class, RingsideExtension.class})
@SuppressWarnings("exports") // Only JUnit uses the extensions.
public @interface ProcessorTest {
  /** The processors, in order, in place of those from {@link Processors}. */
  Class<? extends Processor>[] processors() default {};

  /** KSP's providers, in order. They run under {@link CompilerKind#KSP}, and only there. */
  Class<?>[] providers() default {};

  /** A method that makes more processors, as {@link Processors#factory} describes. */
  String factory() default "";

  /** Java sources, one in each string. */
  String[] code() default {};

  /** Kotlin sources, one in each string. Each file is named after its first type. */
  String[] kotlin() default {};

  /** Resources, or folders of them, to compile. */
  String[] sources() default {};

  /**
   * Top-level classes of the tests whose sources are compiled, as by {@link
   * dev.ringside.source.Source#fromClass}.
   */
  Class<?>[] classes() default {};

  /**
   * A folder with one test in each subfolder: {@code input/} is compiled, {@code expected/} is the
   * whole output, and an optional {@code options.txt} is read as javac reads an argument file.
   * Numbered folders in an optional {@code steps/} are changes, after each of which a second build
   * must match a clean one. An optional {@code library/} is compiled first, without processors, and
   * an optional {@code settings.txt} names the releases, JDKs and compilers that the case needs and
   * the audit's checks that it waives.
   */
  String cases() default "";

  /** The tools that build the cases' steps. By default all that work with the compiler. */
  BuildTool[] buildTools() default {};

  /**
   * Compiler options. One with a prefix such as {@code javac:} or {@code kapt:} is for that one
   * only.
   */
  String[] options() default {};

  /**
   * The compilers to run the test on, each on its own. By default it is KSP for a test that has
   * providers and no processors, else kapt for one with {@link #kotlin}, and else javac.
   */
  CompilerKind[] compilers() default {};

  /**
   * The JDKs to run the processors on, each on its own, by versions from 17 on. They are found
   * through variables such as {@code JAVA_HOME_21_X64} and in {@code ~/.m2/toolchains.xml}. A
   * missing one is skipped.
   */
  int[] jdks() default {};

  /**
   * The releases to compile for, each on its own. One that the JDK lacks is skipped. A release does
   * not change the JDK that the processors run on.
   */
  int[] releases() default {};

  /**
   * Whether to compile the next cases on other threads while earlier ones are checked. The method
   * and its lifecycle methods still run one after the other, but a case may be compiled before its
   * {@code @BeforeEach}. Only for processors that have no static state, and that do not depend on
   * what the tests do meanwhile.
   */
  boolean compileAhead() default false;

  /** How the compilation must end. */
  Outcome outcome() default Outcome.AS_MARKED;

  /** With {@link Outcome#CRASH}, the type of what the processor must throw. */
  Class<? extends Throwable> thrown() default Throwable.class;

  /** A golden folder that holds the whole output. {@code -Dringside.update=true} rewrites it. */
  String expected() default "";

  /** Who claims what. */
  Claim[] claims() default {};

  /** The processors that are never called. List them all for a test in which none is. */
  Class<? extends Processor>[] neverCalled() default {};

  /** As {@link #neverCalled}, for stubs and for one of several instances, such as {@code P#2}. */
  String[] neverCalledByName() default {};
}
