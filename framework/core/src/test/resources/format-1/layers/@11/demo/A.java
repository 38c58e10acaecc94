package demo; class A { int old; }
