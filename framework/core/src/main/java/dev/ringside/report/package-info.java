/** One self-contained HTML page for a compilation. */
@NullMarked
package dev.ringside.report;

import org.jspecify.annotations.NullMarked;
