/** Values that are worked out when they are first needed. */
@NullMarked
package dev.ringside.internal.lazy;

import org.jspecify.annotations.NullMarked;
