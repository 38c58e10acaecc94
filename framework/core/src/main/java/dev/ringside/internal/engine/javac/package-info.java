/** The engine for javac. */
@NullMarked
package dev.ringside.internal.engine.javac;

import org.jspecify.annotations.NullMarked;
