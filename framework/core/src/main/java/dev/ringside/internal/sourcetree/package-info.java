/** Finds test resources where their authors keep them. */
@NullMarked
package dev.ringside.internal.sourcetree;

import org.jspecify.annotations.NullMarked;
