/** The file in which a project lists the findings that it accepts. */
@NullMarked
package dev.ringside.internal.accepted;

import org.jspecify.annotations.NullMarked;
