/**
 * The API of Google's compile-testing 0.24, on Ringside. A suite moves here by replacing the prefix
 * {@code com.google.testing.compile} with {@code dev.ringside.compiletesting}.
 *
 * <p>With {@code -Dringside.audit=true} each successful compilation is audited too, and one report
 * is printed when the JVM ends.
 */
@CheckReturnValue
@NullMarked
package dev.ringside.compiletesting;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
