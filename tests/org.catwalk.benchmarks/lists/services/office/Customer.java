package office;

import lombok.Data;

@Data
public class Customer {
  private Long id;
  private String email;
  private String passwordHash;
  private int failedLogins;
  private boolean locked;
  private int points;
}
