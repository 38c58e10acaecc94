/** Compiles test sources with annotation processors. Start at {@link dev.ringside.TestCompiler}. */
@NullMarked
package dev.ringside;

import org.jspecify.annotations.NullMarked;
