/** Ready processors that observe, claim, generate late or fail. */
@NullMarked
package dev.ringside.stub;

import org.jspecify.annotations.NullMarked;
