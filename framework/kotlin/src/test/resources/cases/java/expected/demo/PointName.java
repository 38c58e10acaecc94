package demo;

public class PointName {
  public static final String FIELDS = "int x";
}
