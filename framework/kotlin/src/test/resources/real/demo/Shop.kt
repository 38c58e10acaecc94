package demo

import dagger.Component
import java.util.concurrent.Callable
import javax.inject.Inject

class Heater @Inject constructor() {
    fun heat() = "hot"
}

class Maker @Inject constructor(private val heater: Heater) {
    fun brew() = "${heater.heat()} coffee"
}

@Component
interface Shop {
    fun maker(): Maker
}

class Order : Callable<String> {
    override fun call() = DaggerShop.create().maker().brew()
}
