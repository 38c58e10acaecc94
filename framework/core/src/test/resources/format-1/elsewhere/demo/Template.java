package demo;

// Laid out by its author.
class Template {}
