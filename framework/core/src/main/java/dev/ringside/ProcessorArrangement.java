package dev.ringside;

import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Processor;

/**
 * Reorders, drops or adds processors. A lambda that is written in the call of {@code
 * withArrangement} has this type, and so can run in another JVM too.
 */
@FunctionalInterface
public interface ProcessorArrangement extends UnaryOperator<List<Processor>>, Serializable {}
