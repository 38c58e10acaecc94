package shop;

public class Price {}
