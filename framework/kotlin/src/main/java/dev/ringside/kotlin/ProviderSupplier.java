package dev.ringside.kotlin;

import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import java.io.Serializable;
import java.util.function.Supplier;

/**
 * Makes a new KSP provider for each compilation. Write it as a lambda or a constructor reference in
 * the call, so that it can go to the worker with the serializable local variables that it uses.
 */
@FunctionalInterface
public interface ProviderSupplier extends Supplier<SymbolProcessorProvider>, Serializable {
  /** A new provider. */
  @Override
  SymbolProcessorProvider get();
}
