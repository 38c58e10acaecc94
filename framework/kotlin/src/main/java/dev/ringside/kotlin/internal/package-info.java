/** The engines for kapt and KSP. */
@NullMarked
package dev.ringside.kotlin.internal;

import org.jspecify.annotations.NullMarked;
