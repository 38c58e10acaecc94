@hello.Hello
class World
