package office;

import java.io.IOException;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class ImportService {
  private final Documents documents;
  private final CustomerRepository customers;
  private final AuditLog audit;

  public int importCustomers(String name) throws IOException {
    if (!name.endsWith(".csv")) {
      throw new IllegalArgumentException("Not a CSV file");
    }
    int imported = 0;
    for (String line : documents.read(name)) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      String[] cells = line.split(";");
      if (cells.length != 2) {
        audit.record("malformed", line);
        continue;
      }
      try {
        Customer customer = customers.findByEmail(cells[0]).orElseGet(Customer::new);
        customer.setEmail(cells[0]);
        customer.setPoints(Integer.parseInt(cells[1]));
        customers.save(customer);
        imported++;
      } catch (NumberFormatException e) {
        audit.record("bad points", line);
      }
    }
    if (imported > 0) {
      documents.archive(name);
    }
    return imported;
  }
}
