package demo;

public @interface Tag {}
