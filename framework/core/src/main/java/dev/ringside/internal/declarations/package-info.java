/** Reads what processors declare to Gradle. */
@NullMarked
package dev.ringside.internal.declarations;

import org.jspecify.annotations.NullMarked;
