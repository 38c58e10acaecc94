package dev.ringside.kotlin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.SymbolProcessor;
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import kotlin.sequences.SequencesKt;

/** As {@link NameProcessor}, for KSP. It defers a class until its properties' types exist. */
public final class NameProvider implements SymbolProcessorProvider {
  @Override
  public SymbolProcessor create(SymbolProcessorEnvironment environment) {
    return resolver -> {
      List<KSAnnotated> deferred = new ArrayList<>();
      for (KSAnnotated symbol :
          SequencesKt.toList(resolver.getSymbolsWithAnnotation(Named.class.getName(), false))) {
        if (!(symbol instanceof KSClassDeclaration type)) {
          environment.getLogger().error("only classes", symbol);
        } else if (SequencesKt.any(
            type.getAllProperties(), property -> property.getType().resolve().isError())) {
          deferred.add(type);
        } else {
          generate(type, environment);
        }
      }
      return deferred;
    };
  }

  private static void generate(KSClassDeclaration type, SymbolProcessorEnvironment environment) {
    String name =
        type.getSimpleName().asString() + environment.getOptions().getOrDefault("suffix", "Name");
    Dependencies origin = new Dependencies(false, type.getContainingFile());
    try (OutputStream out =
        environment.getCodeGenerator().createNewFile(origin, "demo", name, "kt")) {
      out.write(
          ("package demo\nobject " + name + " { const val TEXT = \"" + type + "\" }\n")
              .getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
