/** Watches a javax.tools compilation: its rounds, calls, files and messages. */
@NullMarked
package dev.ringside.internal.watching;

import org.jspecify.annotations.NullMarked;
