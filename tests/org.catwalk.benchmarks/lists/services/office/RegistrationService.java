package office;

import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class RegistrationService {
  private final CustomerRepository customers;
  private final PasswordEncoder encoder;
  private final Mailer mailer;

  public Customer register(String email, String password) {
    if (email == null || !email.contains("@")) {
      throw new IllegalArgumentException("Invalid email");
    }
    if (password.length() < 8 || password.chars().noneMatch(Character::isDigit)) {
      throw new IllegalArgumentException("Weak password");
    }
    if (customers.findByEmail(email).isPresent()) {
      throw new IllegalStateException("Already registered");
    }
    Customer customer = new Customer();
    customer.setEmail(email.trim());
    customer.setPasswordHash(encoder.encode(password));
    customers.save(customer);
    mailer.send(email, "Welcome");
    return customer;
  }

  public void close(long id) {
    Customer customer = customers.findById(id).orElseThrow();
    if (customer.getPoints() > 1000) {
      mailer.send(customer.getEmail(), "Your points expire");
    }
    customers.delete(customer);
  }
}
