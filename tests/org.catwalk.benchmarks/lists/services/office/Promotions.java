package office;

import java.util.Map;

public interface Promotions {
  Map<String, Integer> percentByCode();

  void redeem(String code, long customer);
}
