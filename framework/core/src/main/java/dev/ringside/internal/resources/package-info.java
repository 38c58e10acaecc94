/** Finds and names the files that users keep in folders and on the class path. */
@NullMarked
package dev.ringside.internal.resources;

import org.jspecify.annotations.NullMarked;
