package office;


public interface SmsGateway {
  boolean text(long customer, String message);
}
