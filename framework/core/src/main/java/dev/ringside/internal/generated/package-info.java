/** Names a generated file, and compares it with the file that is expected. */
@NullMarked
package dev.ringside.internal.generated;

import org.jspecify.annotations.NullMarked;
