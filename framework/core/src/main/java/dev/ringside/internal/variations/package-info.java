/** Awkward inputs, derived from a fixture by its resolved trees. */
@NullMarked
package dev.ringside.internal.variations;

import org.jspecify.annotations.NullMarked;
