package demo;

// Laid out by its author.
class A {
  int base;
}
