/** Two processors that compete for one annotation. */
@NullMarked
package dev.ringside.examples.claims;

import org.jspecify.annotations.NullMarked;
