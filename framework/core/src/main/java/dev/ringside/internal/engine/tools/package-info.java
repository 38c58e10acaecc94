/** What the engines that drive a javax.tools compiler share. */
@NullMarked
package dev.ringside.internal.engine.tools;

import org.jspecify.annotations.NullMarked;
