/** Reads Java text, by its tokens or with the JDK's parser. */
@NullMarked
package dev.ringside.internal.syntax;

import org.jspecify.annotations.NullMarked;
