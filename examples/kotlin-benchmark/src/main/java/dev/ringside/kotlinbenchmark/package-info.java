/** Fifty kapt tests in a fresh JVM, with Ringside and with kctfork. */
@NullMarked
package dev.ringside.kotlinbenchmark;

import org.jspecify.annotations.NullMarked;
