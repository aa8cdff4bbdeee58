package office;

import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class DiscountService {
  private final Promotions promotions;
  private final CustomerRepository customers;

  public long price(long customerId, long cents, String code) {
    int percent =
        customers
            .findById(customerId)
            .map(
                customer -> customer.getPoints() >= 5000 ? 10 : customer.getPoints() >= 500 ? 5 : 0)
            .orElse(0);
    if (code != null && !code.isBlank()) {
      Integer promoted = promotions.percentByCode().get(code);
      if (promoted == null) {
        throw new IllegalArgumentException("Unknown code " + code);
      }
      if (promoted > percent && cents >= 2000) {
        percent = Math.min(promoted, 50);
        promotions.redeem(code, customerId);
      }
    }
    return cents - cents * percent / 100;
  }
}
