/** One self-contained HTML page for a compilation. */
@CheckReturnValue
@NullMarked
package dev.ringside.report;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
