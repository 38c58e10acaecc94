package dev.ringside.examples.everyday;

/** What the test knows of a class in its fixture. */
public interface Shapes {
  Size square(int side);
}
