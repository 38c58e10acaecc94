package dev.ringside.internal.watching;

import dev.ringside.internal.recording.ProcessorName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Gives each processor of a compilation a short name that no other has. */
public final class ProcessorNames {
  private ProcessorNames() {}

  public static List<ProcessorName> of(List<?> processors) {
    List<String> names = processors.stream().map(ProcessorNames::shortName).toList();
    List<ProcessorName> ids = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      if (Collections.frequency(names, name) > 1) {
        name += "#" + Collections.frequency(names.subList(0, i + 1), name);
      }
      ids.add(new ProcessorName(processors.get(i).getClass().getName(), i + 1, name));
    }
    return ids;
  }

  private static String shortName(Object processor) {
    if (processor instanceof Stubbed stub) {
      return stub.name();
    }
    Class<?> type = processor.getClass();
    return type.isAnonymousClass()
        ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
        : type.getSimpleName();
  }
}
