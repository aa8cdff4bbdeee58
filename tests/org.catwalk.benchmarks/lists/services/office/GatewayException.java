package office;


public class GatewayException extends Exception {
  private static final long serialVersionUID = 1;
  private final int status;

  public GatewayException(int status) {
    super("Status " + status);
    this.status = status;
  }

  public boolean isTransient() {
    return status >= 500;
  }
}
