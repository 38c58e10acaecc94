/** Compares generated files with golden folders, and updates those folders. */
@NullMarked
package dev.ringside.internal.golden;

import org.jspecify.annotations.NullMarked;
