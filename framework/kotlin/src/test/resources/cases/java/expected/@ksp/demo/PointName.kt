package demo

object PointName {
    const val TEXT = "Point"
}
