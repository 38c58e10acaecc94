/** What to compile and how, as plain data. */
@NullMarked
package dev.ringside.internal.request;

import org.jspecify.annotations.NullMarked;
