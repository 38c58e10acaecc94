/** The engine for the Eclipse compiler. */
@NullMarked
package dev.ringside.internal.engine.ecj;

import org.jspecify.annotations.NullMarked;
