/** Second builds: edit, rebuild as a build tool would, and compare with a clean build. */
@CheckReturnValue
@NullMarked
package dev.ringside.build;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
