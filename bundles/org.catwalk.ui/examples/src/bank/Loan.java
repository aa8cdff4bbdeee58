package bank;

/** A loan with a flat monthly interest. One payment makes it loop for ever. */
public class Loan {
  private static final int INTEREST = 5;

  private int debt = 1_000;

  public void repay(int amount) {
    if (amount < 1 || amount > debt) {
      throw new IllegalArgumentException("The amount must be between 1 and the debt");
    }
    debt -= amount;
  }

  public int monthsToRepay(int payment) {
    if (payment < INTEREST) {
      throw new IllegalArgumentException("The payment must be more than the interest");
    }
    int months = 0;
    for (int left = debt; left > 0; left -= payment - INTEREST) {
      months++;
    }
    return months;
  }

  public int debt() {
    return debt;
  }
}
