package geo;

public class Unit {}
