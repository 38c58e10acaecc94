package demo;

import dev.ringside.examples.registry.Plugin;

@Plugin
class Mail {}
