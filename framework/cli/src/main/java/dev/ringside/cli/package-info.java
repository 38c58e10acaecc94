/** The commands {@code ringside audit} and {@code ringside trace}. Nothing here is API. */
@NullMarked
package dev.ringside.cli;

import org.jspecify.annotations.NullMarked;
