package hello

import com.google.devtools.ksp.processing.Dependencies
import com.google.devtools.ksp.processing.Resolver
import com.google.devtools.ksp.processing.SymbolProcessor
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment
import com.google.devtools.ksp.processing.SymbolProcessorProvider
import com.google.devtools.ksp.symbol.KSAnnotated
import com.google.devtools.ksp.symbol.KSClassDeclaration

/** Generates the same greeters under KSP. */
class HelloProvider : SymbolProcessorProvider {
    override fun create(environment: SymbolProcessorEnvironment): SymbolProcessor = Greeting(environment)
}

private class Greeting(private val environment: SymbolProcessorEnvironment) : SymbolProcessor {
    override fun process(resolver: Resolver): List<KSAnnotated> {
        val (deferred, ready) = resolver.getSymbolsWithAnnotation("hello.Hello").partition { symbol ->
            symbol is KSClassDeclaration && symbol.getAllProperties().any { it.type.resolve().isError }
        }
        for (symbol in ready) {
            if (symbol is KSClassDeclaration) greet(symbol) else environment.logger.error(ONLY_CLASSES, symbol)
        }
        return deferred
    }

    private fun greet(type: KSClassDeclaration) {
        val name = type.simpleName.asString()
        environment.codeGenerator
            .createNewFile(Dependencies(false, type.containingFile!!), "greeters", "${name}Greeter")
            .use { it.write(greeterOf(name).toByteArray()) }
    }
}
