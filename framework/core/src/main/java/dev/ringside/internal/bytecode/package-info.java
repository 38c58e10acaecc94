/** Reads and writes class files. */
@NullMarked
package dev.ringside.internal.bytecode;

import org.jspecify.annotations.NullMarked;
