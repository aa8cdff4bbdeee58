package office;

import java.math.BigDecimal;
import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Payment {
  String account;
  BigDecimal amount;
  String currency;
}
