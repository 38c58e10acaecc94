/** Every expectation and its failure text, written once for all adapters. */
@NullMarked
package dev.ringside.internal.expect;

import org.jspecify.annotations.NullMarked;
