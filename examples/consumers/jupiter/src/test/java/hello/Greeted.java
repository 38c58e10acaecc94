package hello;

@Hello
class Greeted {}
