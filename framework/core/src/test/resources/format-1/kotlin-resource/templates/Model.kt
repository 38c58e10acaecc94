// A template.
class ${name}
