package office;

import java.time.Instant;
import lombok.Value;

@Value
public class Booking {
  String room;
  Instant start;
  Instant end;
}
