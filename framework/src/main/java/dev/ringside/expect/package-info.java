/** Every expectation and its failure text, written once for AssertJ, Truth and JUnit. */
@NullMarked
package dev.ringside.expect;

import org.jspecify.annotations.NullMarked;
