package office;


public record OrderLine(String sku, int quantity) {}
