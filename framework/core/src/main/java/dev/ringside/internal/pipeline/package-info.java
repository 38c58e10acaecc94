/** Leads a request through its engine to a result, and knows all engines. */
@NullMarked
package dev.ringside.internal.pipeline;

import org.jspecify.annotations.NullMarked;
