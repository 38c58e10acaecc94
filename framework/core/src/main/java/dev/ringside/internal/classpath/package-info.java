/** Serves class paths and the JDK from caches, and loads classes. */
@NullMarked
package dev.ringside.internal.classpath;

import org.jspecify.annotations.NullMarked;
