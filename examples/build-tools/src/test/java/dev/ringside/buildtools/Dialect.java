package dev.ringside.buildtools;

import static java.util.stream.Collectors.joining;

import dev.ringside.buildtools.own.Mark;
import dev.ringside.buildtools.own.SourceMark;
import dev.ringside.source.Source;
import java.util.List;
import java.util.function.Function;

/**
 * How a project asks a processor to work on a class. In the texts, {@code NAME} is the class's
 * simple name, {@code KEY} is that in lower case, and {@code VALUE} is a constant expression.
 *
 * @param annotation stands before the class
 * @param member stands in it
 * @param packageAnnotation one that a package may have
 * @param companions further sources, given the qualified names of the top-level classes that ask
 */
record Dialect(
    String annotation,
    String member,
    String packageAnnotation,
    Function<List<String>, List<Source>> companions) {

  static final Dialect MARK = own(Mark.class);
  static final Dialect SOURCE_MARK = own(SourceMark.class);
  static final Dialect AUTO_SERVICE =
      of("@com.google.auto.service.AutoService(java.io.Serializable.class)");
  static final Dialect SPRING_BOOT =
      of("@org.springframework.boot.context.properties.ConfigurationProperties(\"KEY\")");
  static final Dialect DSL_JSON = of("@com.dslplatform.json.CompiledJson");

  static final Dialect CLASSINDEX =
      new Dialect(
          "@p.Listed",
          "",
          "@Deprecated",
          names ->
              List.of(
                  Source.of(
                      "package p; @org.atteo.classindex.IndexAnnotated public @interface Listed {}")));

  static final Dialect DAGGER =
      new Dialect(
          "",
          "@javax.inject.Inject public NAME() {}",
          "@Deprecated",
          names -> List.of(withAMethodForEach(names, "@dagger.Component", "%1$s make%2$s();")));

  static final Dialect MAPSTRUCT =
      new Dialect(
          "",
          "@org.mapstruct.Mapper public interface Copier { NAME copy(NAME from); }",
          "@Deprecated",
          names ->
              List.of(
                  withAMethodForEach(names, "@org.mapstruct.Mapper", "%1$s copy%2$s(%1$s from);")));

  /** Released processors tend to refuse a class that is not public. */
  boolean marksAnyClass() {
    return equals(MARK) || equals(SOURCE_MARK);
  }

  private static Dialect of(String annotation) {
    return new Dialect(annotation, "", "@Deprecated", names -> List.of());
  }

  private static Dialect own(Class<?> mark) {
    return new Dialect(
        "@" + mark.getName() + "(VALUE)", "", "@" + mark.getName(), names -> List.of());
  }

  private static Source withAMethodForEach(List<String> names, String annotation, String method) {
    return Source.of(
        names.stream()
            .map(name -> method.formatted(name, name.replace('.', '_')))
            .collect(joining("\n", "package p; " + annotation + " public interface Whole {", "}")));
  }
}
