package dev.ringside.testing;

import dev.ringside.ProcessorSupplier;
import java.util.List;

/** Makes scripted processors that are as one was, in any JVM. */
public record Copies(
    Class<? extends Scripted> type,
    List<String> supported,
    List<Scripted.Script> scripts,
    Scripted.Script onInit,
    boolean returns)
    implements ProcessorSupplier {

  public static Copies of(Scripted original) {
    return new Copies(
        original.getClass(),
        List.copyOf(original.supported),
        List.copyOf(original.scripts),
        original.onInit,
        original.returns);
  }

  @Override
  public Scripted get() {
    try {
      Scripted copy = type.getConstructor().newInstance().inInit(onInit);
      copy.supporting(supported.toArray(String[]::new)).scripts.addAll(scripts);
      copy.returns = returns;
      return copy;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type.getName(), e);
    }
  }
}
