package dev.ringside.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.TestCompiler;
import dev.ringside.source.Source;
import dev.ringside.testing.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A processor path's classes serve many compilations on request, and within an audit. */
@Tag("slow")
final class SharedLoadingTest {
  private static final List<Source> FIXTURE =
      List.of(
          Source.of("@Deprecated class One extends Base {}"),
          Source.of("@Deprecated class Two {}"),
          Source.of("class Base { int id; }"));
  private static final String MEMBERS = "elements.getAllMembers(type).size()";
  private static final Source WITH_A_FIELD = Source.of("@Deprecated class One { long id; }");
  private static final String FIRST_FIELDS_TYPE =
      "ElementFilter.fieldsIn(type.getEnclosedElements()).stream().limit(1)"
          + ".map(field -> field.asType().toString()).findAny().orElse(\"\")";

  @TempDir Path folder;

  @Test
  void classesAreLoadedAnewUnlessTheyAreShared() throws IOException {
    TestCompiler compiler = writing("++calls");
    assertThat(List.of(textFrom(compiler), textFrom(compiler))).containsExactly("1", "1");
    TestCompiler sharing = compiler.sharingProcessorPath();
    assertThat(List.of(textFrom(sharing), textFrom(sharing))).containsExactly("1", "3");
    assertThat(textFrom(compiler)).isEqualTo("1");
  }

  @Test
  void aChangedFileEndsTheSharing() throws IOException {
    assertThat(textFrom(writing("\"old\"").sharingProcessorPath())).isEqualTo("old");
    assertThat(textFrom(writing("\"newer\"").sharingProcessorPath())).isEqualTo("newer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "++calls",
        "cache.computeIfAbsent(type.toString(), key -> " + MEMBERS + ")",
        "cache.merge(type.toString(), 0, Integer::sum) + cache.size()",
        "cache.computeIfAbsent(type.getSimpleName() + \"\", key -> type.toString().length())"
      })
  void rerunSeesStaticState(String text) throws IOException {
    assertThat(Audit.of(writing(text), FIXTURE).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("RERUN: Writing", "keeps static state", "One.txt differs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Deprecated record One(int id) {}",
        "@Deprecated enum One { A, B }",
        "class Outer { @Deprecated static class One { int id; } }",
        "@Deprecated record One(int id) { One(String text) { this(1); } }",
        "@Deprecated enum One { A; int size() { return 0; } }",
        "@Deprecated enum One {}",
        "@Deprecated @interface One { int id(); }",
        "@Deprecated class One { int x, y[]; }"
      })
  void rerunSeesAStaticCacheOfNamesInAnyKindOfType(String fixture) throws IOException {
    String names =
        "type.getEnclosedElements().toString().replaceAll(\"\\\\(.*?\\\\)\", \"\").hashCode()";
    for (String key : List.of("type.toString()", "type.getSimpleName().toString()")) {
      TestCompiler compiler = writing("cache.computeIfAbsent(" + key + ", key -> " + names + ")");
      assertThat(Audit.of(compiler, Source.of(fixture)).only(Check.RERUN).run().findings())
          .singleElement()
          .asString()
          .contains("keeps static state");
    }
  }

  @Test
  void rerunSeesAStaticCacheOfMembersTypes() throws IOException {
    TestCompiler compiler =
        writing(
            "cache.computeIfAbsent(type.toString(), key -> " + FIRST_FIELDS_TYPE + ".length())");
    assertThat(Audit.of(compiler, WITH_A_FIELD).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("keeps static state");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class One { long id; }", "record One(long id, int size) {}"})
  void rerunSeesAStaticCacheByMembersNames(String type) throws IOException {
    TestCompiler compiler =
        writing(
            "ElementFilter.fieldsIn(type.getEnclosedElements()).stream().map(field -> cache"
                + ".computeIfAbsent(type + \".\" + field, key -> field.asType().toString().length())).toList()");
    assertThat(
            Audit.of(compiler, Source.of("@Deprecated " + type)).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("keeps static state");
  }

  @Test
  void aStaticCacheThatChangesNoOutputHidesNoShape() throws IOException {
    TestCompiler compiler =
        writing(
            "type + \" \" + 1 / cache.computeIfAbsent(type.toString(), key -> "
                + FIRST_FIELDS_TYPE
                + ".equals(\"char\") ? 0 : 1)");
    assertThat(Audit.of(compiler, WITH_A_FIELD).only(Check.SHAPES).run().findings())
        .map(Finding::variation)
        .containsExactly("crashes on a member of a primitive type");
  }

  @Test
  void aChangeOfWhatAManifestNamesEndsTheSharing() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, "classes/");
    Path jar = folder.resolve("pointer.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    TestCompiler sharing = TestCompiler.javac().withProcessorPath(jar).sharingProcessorPath();

    for (String text : List.of("old", "newer")) {
      TestCompiler unused = writing('"' + text + '"');
      assertThat(textFrom(sharing)).isEqualTo(text);
    }
  }

  @Test
  void staticStateMayBeThatOfAnyProcessorThatRan() throws IOException {
    TestCompiler two = writing("++calls").withProcessors(() -> new Careless(Careless.Slip.NONE));
    assertThat(Audit.of(two, FIXTURE).only(Check.RERUN).run().findings())
        .singleElement()
        .asString()
        .contains("RERUN: Writing", "The state may also be that of Careless.");
  }

  @Test
  void aStaticCacheHidesNoOtherFault() throws IOException {
    TestCompiler compiler =
        writing("cache.computeIfAbsent(type.toString(), key -> " + MEMBERS + ")");
    assertThat(Audit.of(compiler, FIXTURE).only(Check.LATE_TYPES).run().findings())
        .map(Finding::check)
        .containsExactly(Check.LATE_TYPES);
  }

  @Test
  void stateThatTheProbeMissesFeignsNoFault() throws IOException {
    AuditReport report =
        Audit.of(writing("++calls > 5"), FIXTURE).only(Check.PRECOMPILED_TYPES, Check.NAMES).run();
    assertThat(report.passed()).as(report.toString()).hasSize(2);
  }

  @Test
  void aValueThatIsDrawnOnceForEachLoaderIsStillFound() throws IOException {
    assertThat(Audit.of(writing("DRAWN"), FIXTURE).only(Check.RERUN).run().findings())
        .map(Finding::variation)
        .containsExactly("compiled again unchanged");
  }

  @Test
  void anAuditLoadsARightProcessorOnlyAFewTimes() throws IOException {
    AuditReport report =
        Audit.of(writing("type"), FIXTURE).waiving(Check.LOCALE, Check.PLATFORM).run();
    assertThat(report.findings()).isEmpty();
    assertThat(report.compilations()).isGreaterThan(30);
    // The plain one, three reruns, two or three for RELEASE, some for SHAPES, and one for the rest.
    assertThat(Files.readString(folder.resolve("loads"))).hasSizeBetween(12, 13);
  }

  private static String textFrom(TestCompiler compiler) {
    return compiler.compile(FIXTURE).generatedFile("One.txt").orElseThrow().text();
  }

  /** A processor that writes the value of an expression for each deprecated type. */
  private TestCompiler writing(String expression) throws IOException {
    String text =
        """
        import java.nio.file.*;
        import java.util.*;
        import javax.annotation.processing.*;
        import javax.lang.model.SourceVersion;
        import javax.lang.model.element.*;
        import javax.lang.model.util.*;
        import javax.tools.StandardLocation;
        @SupportedAnnotationTypes("java.lang.Deprecated")
        public class Writing extends AbstractProcessor {
          static final UUID DRAWN = UUID.randomUUID();
          static final Map<String, Integer> cache = new HashMap<>();
          static int calls;
          static {
            try {
              Files.writeString(Path.of(java.net.URI.create("%s")), "x",
                  StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            } catch (java.io.IOException e) { throw new IllegalStateException(e); }
          }
          public SourceVersion getSupportedSourceVersion() { return SourceVersion.latest(); }
          public boolean process(Set<? extends TypeElement> all, RoundEnvironment round) {
            Elements elements = processingEnv.getElementUtils();
            for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Deprecated.class))) {
              try (var out = processingEnv.getFiler()
                  .createResource(StandardLocation.CLASS_OUTPUT, "", type + ".txt", type).openWriter()) {
                out.write("" + (%s));
              } catch (java.io.IOException e) { throw new IllegalStateException(e); }
            }
            return false;
          }
        }
        """
            .formatted(folder.resolve("loads").toUri(), expression);
    Source service =
        Source.at("META-INF/services/javax.annotation.processing.Processor", "Writing");
    return TestCompiler.javac()
        .withProcessorPath(
            Jars.writeFolder(folder.resolve("classes"), Jars.compiled(service, Source.of(text))));
  }
}
