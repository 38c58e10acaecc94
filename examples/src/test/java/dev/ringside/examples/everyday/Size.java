package dev.ringside.examples.everyday;

import dev.ringside.examples.builder.Builder;

/** An ordinary class of the tests, which serves as a fixture. */
@Builder
public record Size(int width, int height) {}
