package office;

import java.time.Clock;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class DunningService {
  private final Repository<Invoice, Long> invoices;
  private final Mailer mailer;
  private final Clock clock;

  public int remind() {
    LocalDate today = LocalDate.now(clock);
    if (today.getDayOfWeek() == DayOfWeek.SUNDAY) {
      return 0;
    }
    int sent = 0;
    for (Invoice invoice : invoices.findAll()) {
      if (invoice.getStatus() != Invoice.Status.SENT || !invoice.getDue().isBefore(today)) {
        continue;
      }
      long late = ChronoUnit.DAYS.between(invoice.getDue(), today);
      if (late > 90 && invoice.getReminders() >= 3) {
        invoice.setStatus(Invoice.Status.WRITTEN_OFF);
      } else {
        mailer.send(invoice.getRecipient(), late > 30 ? "Final notice" : "Reminder");
        invoice.setReminders(invoice.getReminders() + 1);
        sent++;
      }
      invoices.save(invoice);
    }
    return sent;
  }
}
