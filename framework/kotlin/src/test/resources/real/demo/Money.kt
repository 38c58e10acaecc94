package demo

import com.google.auto.value.AutoValue

@AutoValue
abstract class Money {
    abstract fun cents(): Long

    abstract fun currency(): String?
}
