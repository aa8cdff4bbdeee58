package org.catwalk.benchmarks.subjects;

/** Has faults that only one value shows. Each is marked with its shortest sequence. */
public class Till {
  private final int[] rates = {0, 5, 10};
  private int customers;
  private int tier;
  private int takings;

  public void greet() {
    customers++;
  }

  public void ring(int amount) {
    if (amount == 48_611) {
      takings /= customers; // Fault: 2 statements, with 48611
    }
  }

  public void redeem(String code) {
    if (code.equals("VIP")) {
      tier = rates.length;
    }
  }

  public int rate() {
    return rates[tier]; // Fault: 3 statements, with "VIP"
  }

  public int refund(int amount) {
    if (customers > 0 && amount - customers == 7_000) {
      return rates[customers - 2]; // Fault: 3 statements, with 7001
    }
    return takings;
  }
}
