/** Watches a compiler and its processors without changing what they do. */
@NullMarked
package dev.ringside.internal.recording;

import org.jspecify.annotations.NullMarked;
