/** The folders of one compilation, in memory or on disk. */
@NullMarked
package dev.ringside.internal.workspace;

import org.jspecify.annotations.NullMarked;
