/** What happened in a compilation, as immutable values that hold no compiler object. */
@NullMarked
package dev.ringside.result;

import org.jspecify.annotations.NullMarked;
