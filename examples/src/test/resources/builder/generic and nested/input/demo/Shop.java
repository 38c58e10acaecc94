package demo;

import dev.ringside.examples.builder.Builder;
import java.util.List;

class Shop {
  @Builder
  record Order<T extends Comparable<T>>(T id, List<Item> items) {}
}
