/** AssertJ assertions. Start at {@link dev.ringside.assertj.RingsideAssertions}. */
@CheckReturnValue
@NullMarked
package dev.ringside.assertj;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
