@hello.Hello
class World {}
