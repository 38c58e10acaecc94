package shop;

class Broken {
  Absent absent;
}
