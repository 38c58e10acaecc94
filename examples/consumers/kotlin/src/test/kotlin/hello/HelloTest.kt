package hello

import dev.ringside.assertj.RingsideAssertions.assertThat
import dev.ringside.junit.Audited
import dev.ringside.junit.CompileWith
import dev.ringside.junit.CompilerKind.KAPT
import dev.ringside.junit.CompilerKind.KSP
import dev.ringside.junit.ProcessorTest
import dev.ringside.junit.Processors
import dev.ringside.kotlin.Kotlin
import dev.ringside.result.Compilation
import dev.ringside.source.Source
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

@Processors(HelloProcessor::class, providers = [HelloProvider::class])
@CompileWith(compilers = [KAPT, KSP])
class HelloTest {
    @ProcessorTest(kotlin = ["@hello.Hello class World"])
    fun greets(compilation: Compilation) {
        val greeter = compilation.newInstance("greeters.WorldGreeter", Any::class.java)
        assertThat(greeter).hasToString("Hello, World")
    }

    @ProcessorTest(kotlin = ["@hello.Hello fun wave() {} //~ error: only a class"])
    fun refusesAFunction() {}

    @Audited
    @ProcessorTest(cases = "cases")
    fun cases() {}
}

class PlainTest {
    @Test
    fun underKapt() {
        val compilation = Kotlin.kapt()
            .withProcessors(::HelloProcessor)
            .compile(Source.at("World.kt", "@hello.Hello class World"))

        assertThat(compilation).generatedExactly("greeters.WorldGreeter")
    }

    @Test
    fun underKsp() {
        val compilation = Kotlin.ksp(::HelloProvider)
            .withOptions(Kotlin.PROCESS_ONLY)
            .compile(Source.at("World.kt", "@hello.Hello class World(val moon: Moon)"))

        assertThat(compilation.leftDeferred()).containsExactly("World")
    }
}
