/** Sources and members from Palantir's JavaPoet. */
@NullMarked
package dev.ringside.javapoet;

import org.jspecify.annotations.NullMarked;
