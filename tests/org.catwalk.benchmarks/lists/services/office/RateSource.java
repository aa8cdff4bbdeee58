package office;

import java.io.IOException;
import java.math.BigDecimal;

public interface RateSource {
  BigDecimal fetch(String currency) throws IOException;
}
