/** Truth subjects. Start at {@link dev.ringside.truth.CompilationSubject}. */
@NullMarked
package dev.ringside.truth;

import org.jspecify.annotations.NullMarked;
