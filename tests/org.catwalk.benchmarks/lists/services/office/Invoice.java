package office;

import java.math.BigDecimal;
import java.time.LocalDate;
import lombok.Data;

@Data
public class Invoice {
  public enum Status {
    DRAFT,
    SENT,
    PAID,
    WRITTEN_OFF
  }

  private String recipient;
  private LocalDate due;
  private BigDecimal total;
  private Status status;
  private int reminders;
}
