package dev.ringside.internal.engine.worker;

import dev.ringside.internal.bytecode.StaticSettings;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/**
 * What one processor's fields and static settings hold at a moment. It is text, so it can be
 * compared with that of a processor whose classes another loader has loaded.
 */
public final class ProcessorState {
  private static final int DEEPEST = 3;
  private static final int MOST_FIELDS = 1_000;

  private final Map<String, String> values = new LinkedHashMap<>();

  public ProcessorState(Processor processor) {
    try {
      for (Field setting : StaticSettings.of(processor.getClass())) {
        values.put("the static field " + setting.getName(), FieldText.of(setting.get(null)));
      }
      addFields("the field ", processor, DEEPEST);
    } catch (IllegalAccessException e) {
      throw new LinkageError("The field was made accessible.", e);
    }
  }

  /** Describes the first field that holds something else there. */
  public Optional<String> differenceFrom(ProcessorState there) {
    return new Configuration(values).differenceFrom(new Configuration(there.values));
  }

  private void addFields(String prefix, @Nullable Object owner, int levelsLeft)
      throws IllegalAccessException {
    if (owner == null || levelsLeft == 0) {
      return;
    }
    for (Field field : FieldText.fieldsOf(owner)) {
      if (values.size() < MOST_FIELDS) {
        values.put(prefix + field.getName(), FieldText.of(field.get(owner)));
        addFields(prefix + field.getName() + ".", field.get(owner), levelsLeft - 1);
      }
    }
  }
}
