/** Ready processors that observe, claim, generate late or fail. */
@CheckReturnValue
@NullMarked
package dev.ringside.stub;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
