package office;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

public class ExchangeService {
  private record Quote(BigDecimal rate, Instant at) {}

  private final Map<String, Quote> cache = new HashMap<>();
  private final RateSource source;
  private final Clock clock;
  private final Duration lifetime;

  public ExchangeService(RateSource source, Clock clock, Duration lifetime) {
    this.source = source;
    this.clock = clock;
    this.lifetime = lifetime;
  }

  public BigDecimal convert(BigDecimal amount, String currency) {
    if ("EUR".equals(currency)) {
      return amount;
    }
    return amount.multiply(rate(currency)).setScale(2, RoundingMode.HALF_EVEN);
  }

  private BigDecimal rate(String currency) {
    Quote quote = cache.get(currency);
    if (quote != null && quote.at().plus(lifetime).isAfter(clock.instant())) {
      return quote.rate();
    }
    try {
      BigDecimal rate = source.fetch(currency);
      cache.put(currency, new Quote(rate, clock.instant()));
      return rate;
    } catch (IOException e) {
      if (quote == null) {
        throw new IllegalStateException("No rate for " + currency, e);
      }
      return quote.rate();
    }
  }
}
