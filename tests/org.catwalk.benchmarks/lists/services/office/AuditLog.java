package office;


public interface AuditLog {
  void record(String event, String detail);
}
