/** Reruns a fixture under variations, to find the faults that an ordinary test passes. */
@CheckReturnValue
@NullMarked
package dev.ringside.audit;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
