package dev.ringside;

import java.io.Serializable;
import java.util.function.Supplier;
import javax.annotation.processing.Processor;

/**
 * Makes a new processor for each compilation. A lambda or a constructor reference that is written
 * in the call of {@code withProcessors} has this type, and so can run in another JVM too, with the
 * serializable local variables that it uses.
 */
@FunctionalInterface
public interface ProcessorSupplier extends Supplier<Processor>, Serializable {}
