/** Compiles Kotlin fixtures with kapt and KSP. */
@NullMarked
package dev.ringside.kotlin;

import org.jspecify.annotations.NullMarked;
