package demo;

import dev.ringside.examples.builder.Builder;

@Builder
public record Point(int x, int y) {}
