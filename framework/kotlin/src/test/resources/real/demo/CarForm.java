package demo;

public class CarForm {
  public String make;
  public int seats;
}
