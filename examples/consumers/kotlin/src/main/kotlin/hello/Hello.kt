package hello

/** Asks for a greeter in the package `greeters`. */
annotation class Hello

internal const val ONLY_CLASSES = "only a class can be greeted"

internal fun greeterOf(name: String) =
    "package greeters\n\nclass ${name}Greeter {\n    override fun toString() = \"Hello, $name\"\n}\n"
