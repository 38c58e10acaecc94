package demo;

record Item(String name) {}
