package office;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class PaymentService {
  private static final Set<String> CURRENCIES = Set.of("EUR", "GBP");
  private final PaymentGateway gateway;
  private final AuditLog audit;

  public Optional<String> pay(Payment payment) {
    if (payment.getAmount().signum() <= 0 || !CURRENCIES.contains(payment.getCurrency())) {
      throw new IllegalArgumentException("Cannot be paid");
    }
    if (payment.getAmount().compareTo(new BigDecimal("10000")) > 0) {
      audit.record("large", payment.getAccount());
    }
    for (int attempt = 1; attempt <= 3; attempt++) {
      try {
        return Optional.of(gateway.charge(payment));
      } catch (GatewayException e) {
        audit.record("failed", e.getMessage());
        if (!e.isTransient()) {
          break;
        }
      }
    }
    return Optional.empty();
  }

  public boolean refund(String reference) {
    if (!reference.startsWith("PAY-")) {
      return false;
    }
    try {
      gateway.refund(reference);
      return true;
    } catch (GatewayException e) {
      audit.record("refund failed", reference);
      return false;
    }
  }
}
