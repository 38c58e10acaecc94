/** Small pieces that several packages share. Uses no other Ringside package. */
@NullMarked
package dev.ringside.internal.base;

import org.jspecify.annotations.NullMarked;
