package org.catwalk.benchmarks.subjects;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Ten methods with records, enums, collections and big numbers for arguments. */
public class Basket {
  /** Something for sale. */
  public record Item(String name, int cents) {
    public Item {
      if (name == null || cents < 0) {
        throw new IllegalArgumentException("Not an item");
      }
    }
  }

  /** How an order travels. */
  public enum Shipping {
    COLLECT,
    POST,
    COURIER
  }

  private final Map<Item, Integer> lines = new LinkedHashMap<>();
  private Shipping shipping = Shipping.COLLECT;
  private BigDecimal discount = BigDecimal.ZERO;

  public void add(Item item, int quantity) {
    if (quantity < 1 || quantity > 99) {
      throw new IllegalArgumentException("Not a quantity: " + quantity);
    }
    lines.merge(Objects.requireNonNull(item), quantity, Integer::sum);
  }

  public void addAll(List<Item> items) {
    for (Item item : items) {
      add(item, 1);
    }
  }

  public boolean remove(String name) {
    return lines.keySet().removeIf(item -> item.name().equals(name));
  }

  public void ship(Shipping way) {
    shipping = Objects.requireNonNull(way);
  }

  public void discount(BigDecimal amount) {
    if (amount.signum() < 0) {
      throw new IllegalArgumentException("Not a discount: " + amount);
    }
    discount = amount;
  }

  public boolean redeem(String voucher) {
    boolean valid = "WELCOME".equals(voucher) && !lines.isEmpty();
    if (valid) {
      discount = BigDecimal.TEN;
    }
    return valid;
  }

  public int quantity(Item item) {
    return lines.getOrDefault(item, 0);
  }

  public Optional<Item> dearerThan(int cents) {
    return lines.keySet().stream().filter(item -> item.cents() > cents).findFirst();
  }

  public BigDecimal total() {
    long cents = shipping.ordinal() * 450L;
    for (Map.Entry<Item, Integer> line : lines.entrySet()) {
      cents += (long) line.getKey().cents() * line.getValue();
    }
    return BigDecimal.valueOf(cents, 2).subtract(discount).max(BigDecimal.ZERO);
  }

  public void clear() {
    lines.clear();
  }
}
