package demo; class B {}
