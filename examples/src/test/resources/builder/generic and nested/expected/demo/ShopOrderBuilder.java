package demo;

import java.util.List;

final class ShopOrderBuilder<T extends Comparable<T>> {
  private T id;

  private List<Item> items;

  public ShopOrderBuilder<T> id(T id) {
    this.id = id;
    return this;
  }

  public ShopOrderBuilder<T> items(List<Item> items) {
    this.items = items;
    return this;
  }

  public static <T extends Comparable<T>> ShopOrderBuilder<T> from(Shop.Order<T> original) {
    ShopOrderBuilder<T> builder = new ShopOrderBuilder<T>();
    builder.id = original.id();
    builder.items = original.items();
    return builder;
  }

  public Shop.Order<T> build() {
    return new Shop.Order<T>(id, items);
  }
}
