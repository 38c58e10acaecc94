package demo;

class Point {
  @dev.ringside.kotlin.Named int x; //~ [javac] error: only classes
  //~^ [kapt] [NameProcessor] error: only classes
  //~^ [ksp] error: only classes
}
