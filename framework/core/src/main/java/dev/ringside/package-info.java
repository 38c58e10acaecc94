/** Compiles test sources with annotation processors. Start at {@link dev.ringside.TestCompiler}. */
@CheckReturnValue
@NullMarked
package dev.ringside;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
