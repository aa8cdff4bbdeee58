package office;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

public class StockService {
  private Warehouse warehouse;
  private AuditLog audit;

  @Inject
  public void setWarehouse(Warehouse warehouse) {
    this.warehouse = warehouse;
  }

  @Inject
  public void setAudit(AuditLog audit) {
    this.audit = audit;
  }

  public List<String> reserve(List<OrderLine> lines) {
    List<String> missing = new ArrayList<>();
    for (OrderLine line : lines) {
      if (line.quantity() <= 0) {
        throw new IllegalArgumentException("Quantity");
      }
      if (warehouse.available(line.sku()) < line.quantity()) {
        missing.add(line.sku());
      }
    }
    if (!missing.isEmpty()) {
      audit.record("short", String.join(",", missing));
      return missing;
    }
    for (OrderLine line : lines) {
      warehouse.reserve(line.sku(), line.quantity());
      if (warehouse.available(line.sku()) < 10) {
        warehouse.reorder(line.sku(), 100);
      }
    }
    return missing;
  }
}
