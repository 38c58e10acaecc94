/** The audit's checks, one class each. */
@NullMarked
package dev.ringside.internal.checks;

import org.jspecify.annotations.NullMarked;
