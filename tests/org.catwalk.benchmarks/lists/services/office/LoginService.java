package office;

import jakarta.inject.Inject;
import java.util.Optional;

public class LoginService {
  private static final int MAX_ATTEMPTS = 5;
  @Inject private CustomerRepository customers;
  @Inject private PasswordEncoder encoder;
  @Inject private Mailer mailer;

  public boolean login(String email, String password) {
    Optional<Customer> found = customers.findByEmail(email);
    if (found.isEmpty() || found.get().isLocked()) {
      return false;
    }
    Customer customer = found.get();
    if (encoder.matches(password, customer.getPasswordHash())) {
      if (customer.getFailedLogins() > 0) {
        customer.setFailedLogins(0);
        customers.save(customer);
      }
      return true;
    }
    customer.setFailedLogins(customer.getFailedLogins() + 1);
    if (customer.getFailedLogins() >= MAX_ATTEMPTS) {
      customer.setLocked(true);
      mailer.send(email, "Account locked");
    }
    customers.save(customer);
    return false;
  }
}
