package org.catwalk.benchmarks.subjects;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Ten methods with numbers, strings and flags for arguments. */
public class Wallet {
  private final List<String> history = new ArrayList<>();
  private String owner;
  private long balance;
  private int overdraft;
  private boolean frozen;

  public Wallet(String owner) {
    this.owner = Objects.requireNonNull(owner);
  }

  public void deposit(int amount) {
    if (amount < 1 || amount > 10_000) {
      throw new IllegalArgumentException("Not a deposit: " + amount);
    }
    balance += amount;
    history.add("in " + amount);
  }

  public boolean withdraw(int amount) {
    if (amount < 1) {
      throw new IllegalArgumentException("Not a withdrawal: " + amount);
    }
    if (frozen || amount > balance + overdraft) {
      return false;
    }
    balance -= amount;
    history.add("out " + amount);
    return true;
  }

  public void allowOverdraft(int limit) {
    overdraft = Math.max(0, Math.min(limit, 500));
  }

  public void freeze(boolean frozen) {
    this.frozen = frozen;
  }

  public void rename(String name) {
    if (name == null || name.isBlank()) {
      throw new IllegalArgumentException("A wallet needs an owner");
    }
    owner = name;
  }

  public void addInterest(double rate, int years) {
    if (rate > 0 && rate <= 1 && years > 0 && years < 50) {
      balance = Math.round(balance * Math.pow(1 + rate, years));
    }
  }

  public boolean covers(long price) {
    return price <= balance;
  }

  public String entry(int index) {
    return index >= 0 && index < history.size() ? history.get(index) : "";
  }

  public long balance() {
    return balance;
  }

  public String owner() {
    return owner;
  }
}
