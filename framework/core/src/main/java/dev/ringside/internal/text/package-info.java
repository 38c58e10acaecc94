/** Wording and plain text that messages share. */
@NullMarked
package dev.ringside.internal.text;

import org.jspecify.annotations.NullMarked;
