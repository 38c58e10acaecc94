package hello

import java.io.File
import javax.annotation.processing.AbstractProcessor
import javax.annotation.processing.RoundEnvironment
import javax.annotation.processing.SupportedAnnotationTypes
import javax.lang.model.SourceVersion
import javax.lang.model.element.TypeElement
import javax.tools.Diagnostic

/** Generates greeters under kapt. */
@SupportedAnnotationTypes("hello.Hello")
class HelloProcessor : AbstractProcessor() {
    override fun getSupportedSourceVersion(): SourceVersion = SourceVersion.latestSupported()

    override fun process(annotations: Set<TypeElement>, round: RoundEnvironment): Boolean {
        val folder = File(processingEnv.options.getValue("kapt.kotlin.generated"), "greeters")
        for (element in round.getElementsAnnotatedWith(Hello::class.java)) {
            if (element is TypeElement) {
                folder.mkdirs()
                File(folder, "${element.simpleName}Greeter.kt").writeText(greeterOf("${element.simpleName}"))
            } else {
                processingEnv.messager.printMessage(Diagnostic.Kind.ERROR, ONLY_CLASSES, element)
            }
        }
        return false
    }
}
