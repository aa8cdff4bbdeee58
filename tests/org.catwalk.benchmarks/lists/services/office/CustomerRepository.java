package office;

import java.util.Optional;

public interface CustomerRepository extends Repository<Customer, Long> {
  Optional<Customer> findByEmail(String email);
}
