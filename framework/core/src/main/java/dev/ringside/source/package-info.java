/** Input files, and comparing Java sources. */
@CheckReturnValue
@NullMarked
package dev.ringside.source;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
