/** Truth subjects. Start at {@link dev.ringside.truth.CompilationSubject}. */
@CheckReturnValue
@NullMarked
package dev.ringside.truth;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
