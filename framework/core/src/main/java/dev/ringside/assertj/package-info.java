/** AssertJ assertions. Start at {@link dev.ringside.assertj.RingsideAssertions}. */
@NullMarked
package dev.ringside.assertj;

import org.jspecify.annotations.NullMarked;
