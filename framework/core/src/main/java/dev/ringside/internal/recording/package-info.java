/** What happened in a compilation, as plain data. */
@NullMarked
package dev.ringside.internal.recording;

import org.jspecify.annotations.NullMarked;
