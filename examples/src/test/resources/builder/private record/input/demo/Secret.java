package demo;

import dev.ringside.examples.builder.Builder;

class Secret {
  @Builder private record Key(long value) {} //~ error: cannot reach a private record
}
