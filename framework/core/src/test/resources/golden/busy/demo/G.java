package demo;

/** Laid out unlike the generated file. */
class G {
  int a;
  int b;
}
