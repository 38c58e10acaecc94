/** Finds the JDKs on this machine. */
@NullMarked
package dev.ringside.internal.jdks;

import org.jspecify.annotations.NullMarked;
