package dev.ringside.internal.request;

import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * Holds a provider of KSP in a processor's place, so that requests order it, send it to a worker
 * and check it for look-alikes just as they do a processor. Only KSP's engine takes it out.
 */
public final class ProviderCarrier extends AbstractProcessor {
  /** The interface of providers, which only ringside-kotlin can load. */
  public static final String PROVIDER =
      "com.google.devtools.ksp.processing.SymbolProcessorProvider";

  private final Object provider;

  public ProviderCarrier(Object provider) {
    this.provider = provider;
  }

  public static boolean isAProvider(Class<?> type) {
    return type.getName().equals(PROVIDER)
        || Stream.concat(Stream.of(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()))
            .anyMatch(ProviderCarrier::isAProvider);
  }

  /** The provider that a processor carries, or else the processor. */
  public static Object contentOf(Processor processor) {
    return processor instanceof ProviderCarrier carrier ? carrier.provider : processor;
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    throw new IllegalStateException(provider.getClass().getName() + " runs only under KSP.");
  }
}
