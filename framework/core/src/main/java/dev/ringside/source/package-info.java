/** Input files, and comparing Java sources. */
@NullMarked
package dev.ringside.source;

import org.jspecify.annotations.NullMarked;
