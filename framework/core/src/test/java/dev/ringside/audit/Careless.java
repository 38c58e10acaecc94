package dev.ringside.audit;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.ringside.testing.Marks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/**
 * Generates a class that holds the fields of each type with {@code @A}. It makes the slip that it
 * is given, and with {@link Slip#NONE} it is the corrected twin of all.
 */
public final class Careless extends AbstractProcessor {
  /** What it does wrong, or does that only looks wrong. */
  public enum Slip {
    NONE,
    LOCAL_VARIABLE,
    NESTED_CLASS,
    TYPE_VARIABLE,
    DOLLAR,
    ASCII,
    KEYWORD_PROPERTY,
    CONTEXTUAL_KEYWORD,
    IMPORTS,
    ONE_PACKAGE,
    UNQUALIFIED_OVERRIDE,
    DEFAULT_PACKAGE,
    NESTED,
    MODULE,
    BOUNDS,
    ARRAY,
    PRIMITIVE,
    WILDCARD,
    RAW,
    TYPE_USE,
    NO_MEMBERS,
    RECORD,
    ENUM,
    INTERFACE,
    RAW_WARNING,
    DEPRECATION,
    NEW_API,
    GUAVA,
    OWN_CLASS,
    GUAVA_IF_THERE,
    REMEMBERS_WHAT_IS_THERE,
    REJECTS_THE_UNKNOWN,
    NEEDS_ID,
    CATCHES_ITS_CRASH,
    ONE_TYPE_ONLY,
    WARNS_OF_NESTED,
    COPIES_CODE
  }

  private static final Map<String, Boolean> IS_THERE = new ConcurrentHashMap<>();

  private final Slip slip;
  private boolean sawAType;

  Careless(Slip slip) {
    this.slip = slip;
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(Marks.named("A"));
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latest();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(Marks.A.class))) {
      boolean isNested = type.getNestingKind().isNested();
      if (rejects(type)) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "not supported", type);
      } else if (slip == Slip.CATCHES_ITS_CRASH && isNested) {
        processingEnv
            .getMessager()
            .printMessage(
                Diagnostic.Kind.ERROR, Throwables.getStackTraceAsString(new ClassCastException()));
      } else if (slip == Slip.WARNS_OF_NESTED && isNested) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.WARNING, "left out", type);
      } else if (!(slip == Slip.NESTED && isNested) && !type.getKind().name().equals(slip.name())) {
        write(type);
      }
      sawAType = true;
    }
    return false;
  }

  private boolean rejects(TypeElement type) {
    return (slip == Slip.ONE_TYPE_ONLY && sawAType)
        || (slip == Slip.REJECTS_THE_UNKNOWN
            && (!type.getQualifiedName().toString().matches("demo\\.(Order|Item)")
                || fieldsOf(type).stream()
                    .anyMatch(field -> !field.toString().matches("id|tag|item"))));
  }

  private void write(TypeElement type) {
    String own = processingEnv.getElementUtils().getPackageOf(type).getQualifiedName().toString();
    String place = slip == Slip.ONE_PACKAGE ? "holders" : own;
    String name =
        type.toString().substring(own.isEmpty() ? 0 : own.length() + 1).replace('.', '_')
            + "Holder";
    String text =
        (place.isEmpty() && slip != Slip.DEFAULT_PACKAGE ? "" : "package " + place + ";\n")
            + imports(type)
            + (slip == Slip.MODULE ? "import javax.lang.model.SourceVersion;\n" : "")
            + (slip == Slip.DEPRECATION ? "" : "@java.lang.SuppressWarnings(\"deprecation\")\n")
            + "class "
            + name
            + typeParameters(type)
            + " {\n"
            + (slip == Slip.ONE_PACKAGE ? "" : members(type))
            + "}\n";
    try (Writer out =
        processingEnv
            .getFiler()
            .createSourceFile(place.isEmpty() ? name : place + "." + name, type)
            .openWriter()) {
      out.write(slip == Slip.ASCII ? text.replaceAll("\\P{ASCII}", "?") : text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String imports(TypeElement type) {
    return fieldsOf(type).stream()
        .map(field -> processingEnv.getTypeUtils().asElement(field.asType()))
        .filter(used ->
            slip == Slip.IMPORTS && used instanceof TypeElement && used.toString().contains("."))
        .map(used -> "import " + used + ";\n")
        .collect(joining());
  }

  private String typeParameters(TypeElement type) {
    return type.getTypeParameters().isEmpty()
        ? ""
        : type.getTypeParameters().stream()
            .map(one ->
                slip == Slip.BOUNDS
                    ? one.toString()
                    : one
                        + " extends "
                        + one.getBounds().stream().map(Object::toString).collect(joining(" & ")))
            .collect(joining(", ", "<", ">"));
  }

  private String members(TypeElement type) {
    StringBuilder text = new StringBuilder("  " + type.asType() + " source() { return null; }\n");
    for (VariableElement field : fieldsOf(type)) {
      String id = slip == Slip.DOLLAR ? field.toString().replace("$", ".") : field.toString();
      String local = slip == Slip.LOCAL_VARIABLE ? "result" : id + "Copy";
      text.append(
          "  %1$s %2$s;\n  %1$s %2$s(%1$s %2$s) { %1$s %3$s = %2$s; return %3$s; }\n"
              .formatted(typeOf(field), id, local));
      if (slip == Slip.CONTEXTUAL_KEYWORD) {
        text.append("  void %1$s(int a, int b) { %1$s(a, b); }\n".formatted(id));
      }
    }
    return text + extra(type);
  }

  private String extra(TypeElement type) {
    return switch (slip) {
      case NESTED_CLASS ->
          "  static class Builder {}\n  %s copy(%s from) { return from; }\n"
              .formatted(type.getTypeParameters().isEmpty() ? type.getSimpleName() : type, type);
      case TYPE_VARIABLE -> "  <R> " + type.asType() + " again() { return source(); }\n";
      case KEYWORD_PROPERTY ->
          ElementFilter.methodsIn(type.getEnclosedElements()).stream()
              .map(method ->
                  "  static class %s { int %s; }\n"
                      .formatted(
                          "Of" + method.getSimpleName(),
                          method
                              .getSimpleName()
                              .toString()
                              .replaceFirst("^get", "")
                              .toLowerCase(Locale.ROOT)))
              .collect(joining());
      case UNQUALIFIED_OVERRIDE -> "  @Override public int hashCode() { return 0; }\n";
      case NO_MEMBERS -> "  // " + fieldsOf(type).get(0) + "\n";
      case NEEDS_ID -> "  void clear() { this.id = this.id; }\n";
      case RAW_WARNING -> "  java.util.List all() { return null; }\n";
      case NEW_API -> "  void all() { java.util.List.of(); }\n";
      case GUAVA -> "  void all() { com.google.common.collect.ImmutableList.of(); }\n";
      case GUAVA_IF_THERE ->
          processingEnv.getElementUtils().getTypeElement("com.google.common.collect.ImmutableList")
                  != null
              ? "  void all() { com.google.common.collect.ImmutableList.of(); }\n"
              : "";
      case REMEMBERS_WHAT_IS_THERE ->
          fieldIfThere("javax.annotation.processing.Generated", "since9")
              + fieldIfThere("com.google.common.base.Ticker", "fromGuava");
      case OWN_CLASS -> "  void log() { dev.ringside.audit.Careless.Slip.values(); }\n";
      case COPIES_CODE -> "  void run() { " + type.getAnnotation(Code.class).value() + " }\n";
      default -> "";
    };
  }

  private String fieldIfThere(String type, String name) {
    boolean isThere = IS_THERE.computeIfAbsent(type, absent -> isVisible(type));
    return isThere ? "  " + type + " " + name + ";\n" : "";
  }

  private boolean isVisible(String type) {
    Elements elements = processingEnv.getElementUtils();
    ModuleElement module = elements.getModuleElement("awkward");
    return (module == null ? elements.getTypeElement(type) : elements.getTypeElement(module, type))
        != null;
  }

  private String typeOf(VariableElement field) {
    TypeMirror type = field.asType();
    String text = type.toString();
    List<? extends TypeMirror> arguments =
        type instanceof DeclaredType declared ? declared.getTypeArguments() : List.of();
    if ((slip == Slip.ARRAY && type.getKind() == TypeKind.ARRAY)
        || (slip == Slip.PRIMITIVE && type.getKind().isPrimitive())) {
      return ((DeclaredType) type).toString();
    } else if (slip == Slip.RAW && text.matches("java.util.List(<.*>)?")) {
      return "java.util.List<" + arguments.get(0).toString().replaceAll("@\\S+ ", "") + ">";
    } else if (slip == Slip.WILDCARD && !arguments.isEmpty()) {
      return arguments.get(0).toString().replaceAll("@\\S+ ", "");
    }
    String annotations =
        type.getAnnotationMirrors().stream().map(one -> one + " ").collect(joining());
    return (slip == Slip.TYPE_USE ? annotations : "") + text.replaceAll(" ?@[\\w.]+ ", "");
  }

  /** Holds code that goes into the output as it is. */
  public @interface Code {
    String value();
  }

  private static List<VariableElement> fieldsOf(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements());
  }
}
