/** Runs any engine in another JVM. */
@NullMarked
package dev.ringside.internal.engine.worker;

import org.jspecify.annotations.NullMarked;
