package dev.ringside.internal.engine.worker;

import static java.util.stream.Collectors.joining;

import com.google.common.io.Closer;
import dev.ringside.internal.bytecode.StaticSettings;
import dev.ringside.internal.engine.tools.ProcessorSet;
import dev.ringside.internal.request.ProviderCarrier;
import dev.ringside.internal.request.Request;
import dev.ringside.internal.text.Phrases;
import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/**
 * What the fields of a request's new processors hold, and their static settings, as text. The same
 * code can make other processors in another JVM, as when it reads what a test has put into a static
 * field.
 *
 * @param values by each field's path
 */
record Configuration(Map<String, String> values) implements Serializable {
  /** Makes the processors twice, to leave out what differs anyway, such as a random number. */
  static Configuration of(Request request) {
    Walk walk = new Walk();
    // Discovered processors are made alike everywhere, and matter only to an arrangement.
    Request needed =
        request.get(Request.ARRANGEMENTS).isEmpty()
            ? request.with(Request.PROCESSOR_PATH, List.of())
            : request;
    try (Closer closer = Closer.create()) {
      List<Processor> first = ProcessorSet.create(needed, closer::register).all();
      List<Processor> second = ProcessorSet.create(needed, closer::register).all();
      walk.note("the list of processors", classNames(first), classNames(second));
      for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
        Object one = ProviderCarrier.contentOf(first.get(i));
        String name = one.getClass().getName() + " (processor " + (i + 1) + ")";
        walk.visit(name, one, ProviderCarrier.contentOf(second.get(i)), Walk.DEEPEST);
        for (Field setting : StaticSettings.of(one.getClass())) {
          walk.values.put(
              setting.getDeclaringClass().getName() + "." + setting.getName(),
              FieldText.of(setting.get(null)));
        }
      }
      return new Configuration(walk.values);
    } catch (RuntimeException | IllegalAccessException | IOException cannotBeMade) {
      // The compilation makes them too, and reports what is thrown.
      return new Configuration(Map.of());
    }
  }

  /** Describes the first field that holds something else there. */
  Optional<String> differenceFrom(Configuration there) {
    return values.entrySet().stream()
        .filter(here ->
            !there.values.getOrDefault(here.getKey(), here.getValue()).equals(here.getValue()))
        .findFirst()
        .map(here ->
            here.getKey()
                + " is "
                + Phrases.shortened(here.getValue(), 200)
                + " here, but would be "
                + Phrases.shortened(String.valueOf(there.values.get(here.getKey())), 200)
                + " there");
  }

  private static String classNames(List<Processor> processors) {
    return processors.stream()
        .map(ProviderCarrier::contentOf)
        .map(FieldText::of)
        .collect(joining(", ", "[", "]"));
  }

  /** Goes through two objects side by side. */
  private static final class Walk {
    static final int DEEPEST = 5;
    private static final int MOST_FIELDS = 1_000;

    final Map<String, String> values = new LinkedHashMap<>();

    void note(String path, String first, String second) {
      if (first.equals(second)) {
        values.put(path, first);
      }
    }

    @SuppressWarnings("ReferenceEquality") // It asks whether the two share one object.
    void visit(String path, @Nullable Object first, @Nullable Object second, int levelsLeft)
        throws IllegalAccessException {
      note(path, FieldText.of(first), FieldText.of(second));
      if (first == null
          || second == null
          || first.getClass() != second.getClass()
          || levelsLeft == 0) {
        return;
      }
      // What lies deep in an object that both share, such as a logger, is a JVM's history.
      int below = first == second ? 0 : levelsLeft - 1;
      for (Field field : FieldText.fieldsOf(first)) {
        if (values.size() < MOST_FIELDS) {
          visit(path + " > " + field.getName(), field.get(first), field.get(second), below);
        }
      }
    }
  }
}
