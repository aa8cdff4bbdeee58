package office;


public interface PaymentGateway {
  String charge(Payment payment) throws GatewayException;

  void refund(String reference) throws GatewayException;
}
