package demo

@dev.ringside.kotlin.Named
class Point
