package demo;

public final class PointBuilder {
  private int x;

  private int y;

  public PointBuilder x(int x) {
    this.x = x;
    return this;
  }

  public PointBuilder y(int y) {
    this.y = y;
    return this;
  }

  public static PointBuilder from(Point original) {
    PointBuilder builder = new PointBuilder();
    builder.x = original.x();
    builder.y = original.y();
    return builder;
  }

  public Point build() {
    return new Point(x, y);
  }
}
