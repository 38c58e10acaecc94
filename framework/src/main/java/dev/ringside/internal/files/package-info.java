/** The files of a compilation, its file managers and the caches behind them. */
@NullMarked
package dev.ringside.internal.files;

import org.jspecify.annotations.NullMarked;
