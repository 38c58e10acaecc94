/** A processor that generates builders for records, with JavaPoet. */
@NullMarked
package dev.ringside.examples.builder;

import org.jspecify.annotations.NullMarked;
