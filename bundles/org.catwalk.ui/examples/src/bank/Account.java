package bank;

import java.util.ArrayList;
import java.util.List;

/** A bank account, in cents. It has two faults, and each needs one exact input. */
public class Account {
  private static final int LARGE = 10_000;

  private long balance;
  private int overdraft;
  private List<Integer> largeDeposits;
  private String adviser;

  public void deposit(int amount) {
    requirePositive(amount);
    if (amount > LARGE && largeDeposits == null) {
      largeDeposits = new ArrayList<>();
    }
    if (amount >= LARGE) {
      largeDeposits.add(amount);
    }
    balance += amount;
  }

  /** Returns whether the balance and the overdraft covered the amount. */
  public boolean withdraw(int amount) {
    requirePositive(amount);
    if (amount > balance + overdraft) {
      return false;
    }
    balance -= amount;
    return true;
  }

  /** Applies a promotion code, and returns the reply to the customer. */
  public String redeem(String code) {
    if ("STUDENT".equals(code)) {
      overdraft = 500;
      return "You have an overdraft";
    }
    if ("VIP".equals(code)) {
      return "Your adviser is " + adviser.strip();
    }
    return "Unknown code";
  }

  public long balance() {
    return balance;
  }

  private static void requirePositive(int amount) {
    if (amount < 1) {
      throw new IllegalArgumentException("The amount must be positive");
    }
  }
}
