/** Reruns a fixture under variations, to find the faults that an ordinary test passes. */
@NullMarked
package dev.ringside.audit;

import org.jspecify.annotations.NullMarked;
