/** Sources and members from Palantir's JavaPoet. */
@CheckReturnValue
@NullMarked
package dev.ringside.javapoet;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
