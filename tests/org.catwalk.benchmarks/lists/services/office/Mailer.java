package office;


public interface Mailer {
  void send(String to, String subject);
}
