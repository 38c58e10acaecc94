/** Ringside beside compile-testing and java-compiler-testing, measured with JMH. */
@NullMarked
package dev.ringside.benchmarks;

import org.jspecify.annotations.NullMarked;
