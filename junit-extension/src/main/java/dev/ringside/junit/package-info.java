/**
 * Declarative processor tests for JUnit Jupiter. Start at {@link dev.ringside.junit.ProcessorTest}.
 */
@NullMarked
package dev.ringside.junit;

import org.jspecify.annotations.NullMarked;
