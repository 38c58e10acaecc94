package demo;

import geo.Unit;

final class LengthBuilder {
  private int value;

  private Unit unit;

  public LengthBuilder value(int value) {
    this.value = value;
    return this;
  }

  public LengthBuilder unit(Unit unit) {
    this.unit = unit;
    return this;
  }

  public static LengthBuilder from(Length original) {
    LengthBuilder builder = new LengthBuilder();
    builder.value = original.value();
    builder.unit = original.unit();
    return builder;
  }

  public Length build() {
    return new Length(value, unit);
  }
}
