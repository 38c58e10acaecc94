/** An aggregating processor that stays right in second builds. */
@NullMarked
package dev.ringside.examples.registry;

import org.jspecify.annotations.NullMarked;
