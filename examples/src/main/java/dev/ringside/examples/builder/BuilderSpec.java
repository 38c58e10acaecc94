package dev.ringside.examples.builder;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/** The builder of one record: a setter for each component, {@code from} and {@code build}. */
final class BuilderSpec {
  private final TypeElement source;
  private final TypeName recordType;
  private final ClassName name;
  private final List<TypeVariableName> variables;
  private final TypeName builderType;

  BuilderSpec(TypeElement source) {
    ClassName recordName = ClassName.get(source);
    this.source = source;
    this.recordType = TypeName.get(source.asType());
    this.name =
        ClassName.get(
            recordName.packageName(), String.join("", recordName.simpleNames()) + "Builder");
    this.variables = source.getTypeParameters().stream().map(TypeVariableName::get).toList();
    this.builderType =
        variables.isEmpty()
            ? name
            : ParameterizedTypeName.get(name, variables.toArray(TypeName[]::new));
  }

  TypeSpec build(boolean namesSomethingDeprecated) {
    TypeSpec.Builder builder =
        TypeSpec.classBuilder(name)
            .addOriginatingElement(source)
            .addTypeVariables(variables)
            .addModifiers(Modifier.FINAL);
    if (source.getModifiers().contains(Modifier.PUBLIC)) {
      builder.addModifiers(Modifier.PUBLIC);
    }
    if (namesSomethingDeprecated) {
      // Users cannot suppress a warning in generated code.
      builder.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "{$S, $S}", "deprecation", "removal")
              .build());
    }
    MethodSpec.Builder from =
        MethodSpec.methodBuilder("from")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addTypeVariables(variables)
            .returns(builderType)
            .addParameter(recordType, "original")
            .addStatement("$1T builder = new $1T()", builderType);
    List<CodeBlock> arguments = new ArrayList<>();
    for (RecordComponentElement component : source.getRecordComponents()) {
      String field = component.getSimpleName().toString();
      TypeName type = TypeName.get(component.asType());
      builder.addField(type, field, Modifier.PRIVATE).addMethod(setter(field, type));
      from.addStatement("builder.$1N = original.$1N()", field);
      arguments.add(CodeBlock.of("$N", field));
    }
    return builder
        .addMethod(from.addStatement("return builder").build())
        .addMethod(
            MethodSpec.methodBuilder("build")
                .addModifiers(Modifier.PUBLIC)
                .returns(recordType)
                .addStatement("return new $T($L)", recordType, CodeBlock.join(arguments, ", "))
                .build())
        .build();
  }

  private MethodSpec setter(String field, TypeName type) {
    return MethodSpec.methodBuilder(field)
        .addModifiers(Modifier.PUBLIC)
        .returns(builderType)
        .addParameter(type, field)
        .addStatement("this.$1N = $1N", field)
        .addStatement("return this")
        .build();
  }
}
