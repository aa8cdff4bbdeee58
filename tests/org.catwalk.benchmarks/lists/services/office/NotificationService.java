package office;

import jakarta.inject.Inject;
import java.util.Optional;

public class NotificationService {
  @Inject Preferences preferences;
  @Inject CustomerRepository customers;
  @Inject Mailer mailer;
  @Inject SmsGateway sms;

  public boolean notify(long customer, String message, boolean urgent) {
    if (!urgent && preferences.isQuiet(customer)) {
      return false;
    }
    return switch (preferences.channelOf(customer)) {
      case EMAIL -> mail(customer, message);
      case SMS ->
          sms.text(customer, message.length() > 160 ? message.substring(0, 157) + "..." : message)
              || urgent && mail(customer, message);
      case NONE -> false;
    };
  }

  private boolean mail(long id, String message) {
    Optional<Customer> customer = customers.findById(id);
    customer.ifPresent(found -> mailer.send(found.getEmail(), message));
    return customer.isPresent();
  }
}
