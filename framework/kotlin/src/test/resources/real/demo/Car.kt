package demo

import dev.ringside.kotlin.Named
import org.mapstruct.Mapper

@Named
data class Car(val make: String, val seats: Int)

@Mapper
interface CarMapper {
    fun toCar(form: CarForm): Car
}
