package demo;

class Export {}
