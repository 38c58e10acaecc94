/** What turns a request into a recording. */
@NullMarked
package dev.ringside.internal.engine;

import org.jspecify.annotations.NullMarked;
