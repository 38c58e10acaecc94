/** Matches a compilation's messages with those that markers or a test's list expect. */
@NullMarked
package dev.ringside.internal.markers;

import org.jspecify.annotations.NullMarked;
