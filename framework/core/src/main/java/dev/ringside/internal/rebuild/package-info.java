/** Models what build tools recompile, keep and remove from one build to the next. */
@NullMarked
package dev.ringside.internal.rebuild;

import org.jspecify.annotations.NullMarked;
