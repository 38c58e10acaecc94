/** What happened in a compilation, as immutable values that hold no compiler object. */
@CheckReturnValue
@NullMarked
package dev.ringside.result;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
