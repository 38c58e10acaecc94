package demo

@dev.ringside.kotlin.Named
class Point(val x: Int)
