package dev.ringside;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code static void} method without parameters, in a fixture, that tries the generated
 * code and throws if it is wrong. {@code assert} statements are on. A {@code @ProcessorTest} runs
 * all such methods; elsewhere the assertion {@code passesFixtureChecks} does.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface FixtureCheck {}
