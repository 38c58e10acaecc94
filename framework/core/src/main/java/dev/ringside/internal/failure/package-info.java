/** The failure that an expectation throws, and how it quotes messages. */
@NullMarked
package dev.ringside.internal.failure;

import org.jspecify.annotations.NullMarked;
