package dev.ringside.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of a test class that takes the {@link dev.ringside.TestCompiler} as annotations
 * have set it up, and returns it with more, such as a class path or a processor path.
 *
 * <p>It shapes the compiler of every test of the class, of its subclasses and of its nested
 * classes, and so their audits and second builds. The hooks of enclosing classes and superclasses
 * come first. It runs in the tests' JVM, also for a compiler on another JDK.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface CompilerHook {}
