package dev.ringside.audit;

import dev.ringside.internal.watching.Onlooker;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** Notes which of the annotations present are kept in sources only. */
final class Retentions extends Onlooker {
  final Set<String> sourceOnly = new HashSet<>();

  @Override
  protected void look(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement annotation : annotations) {
      Retention retention = annotation.getAnnotation(Retention.class);
      if (retention != null && retention.value() == RetentionPolicy.SOURCE) {
        sourceOnly.add(annotation.getQualifiedName().toString());
      }
    }
  }
}
