/** Reads the switches with which a user steers a whole run. */
@NullMarked
package dev.ringside.internal.switches;

import org.jspecify.annotations.NullMarked;
