package demo;

@dev.ringside.examples.builder.Builder
record Length(int value, geo.Unit unit) {}
