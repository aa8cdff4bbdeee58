package office;


public interface Warehouse {
  int available(String sku);

  void reserve(String sku, int quantity);

  void reorder(String sku, int quantity);
}
