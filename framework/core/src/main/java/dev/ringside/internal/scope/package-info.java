/** What the assertions of one test share with each other and with its test framework. */
@NullMarked
package dev.ringside.internal.scope;

import org.jspecify.annotations.NullMarked;
