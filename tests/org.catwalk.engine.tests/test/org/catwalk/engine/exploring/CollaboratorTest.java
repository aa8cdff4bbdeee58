package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.results.Report;
import org.catwalk.kit.Subjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stubs, lambdas, injection, beans, builders, bounds and the user's own values. */
class CollaboratorTest {
  @TempDir Path folder;

  private Report assertCovered(String source, String... settings) throws Exception {
    Report report = Explored.of(folder, source, settings).assertFindingsAsMarked().report();
    assertEquals(List.of(), report.reach().uncovered());
    assertTrue(report.summary().branches() > 0);
    return report;
  }

  @Test
  void aStubsAnswersArePartitionedLikeArguments() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
            interface Stock { Optional<Integer> level(); String label(); }
            public class Shop {
              private final Stock stock;
              public Shop(Stock stock) { this.stock = Objects.requireNonNull(stock); }
              public boolean isLow() { return stock.level().orElseThrow() < 4_000; }
              public int width() { return stock.label().length(); }
            }
            """,
            "reach=false");
    explored.assertFindingsAsMarked();
    assertEquals(
        Set.of(
            "true, calls Stock.level()",
            "false, calls Stock.level()",
            "throws NoSuchElementException: No value present",
            "throws IllegalStateException: failed"),
        explored.cycles().get(1).stream()
            .filter(row -> row.sequence().last().member().name().equals("isLow"))
            .map(row -> row.outcome().text())
            .collect(Collectors.toSet()));
  }

  @Test
  void aStubIsPreferredToAnImplementationThatDoesInputOrOutput() throws Exception {
    Report report =
        assertCovered(
            """
            interface Ledger { int total() throws IOException; }
            class DiskLedger implements Ledger { public int total() throws IOException { return new FileInputStream("/ledger").read(); } }
            public class Audit {
              private final Ledger ledger;
              public Audit(Ledger ledger) { this.ledger = ledger; }
              public int check() { try { return ledger.total() == 777 ? 1 : 0; } catch (IOException e) { return 2; } }
            }
            """);
    assertFalse(report.toString().contains("DiskLedger"));
  }

  @Test
  void injectedFieldsAndSettersAreFilledAndBeansToo() throws Exception {
    assertCovered(
        """
        @interface Inject {}
        interface Users { User find(String id); }
        interface Mail { void send(String to); }
        class User { private String name; private int age; public User() {}
          public void setName(String n) { name = n; } public void setAge(int a) { age = a; }
          public String getName() { return name; } public int getAge() { return age; } }
        public class Greeter {
          @Inject private Users users;
          private Mail mail;
          public void setMail(Mail mail) { this.mail = mail; }
          public void greet(String id) {
            User user = users.find(id);
            if (user != null && user.getAge() == 100 && user.getName().startsWith("Dr")) mail.send(id);
          }
        }
        """);
  }

  @Test
  void aCollaboratorThatIsAClassGetsItsOwnCollaborators() throws Exception {
    assertCovered(
        """
        @interface Autowired {}
        interface Rates { int percent(); }
        class Pricing { @Autowired private Rates rates; public Pricing() {} public int tax(int net) { return net * rates.percent() / 100; } }
        public class Till {
          private final Pricing pricing;
          public Till(Pricing pricing) { this.pricing = pricing; }
          public boolean isDear(int net) { return pricing.tax(net) > 50; }
        }
        """);
  }

  @Test
  void aBuiltArgumentLacksNothingAndAStubsExceptionVaries() throws Exception {
    assertCovered(
        """
        class Refusal extends Exception { final int status; public Refusal(int status) { this.status = status; } }
        interface Bank { void charge(int cents) throws Refusal; }
        public class Cashier {
          public static class Bill {
            final String name;
            private Bill(String name) { this.name = name; }
            public static BillBuilder builder() { return new BillBuilder(); }
          }
          public static class BillBuilder {
            private String name;
            BillBuilder() {}
            public BillBuilder name(String text) { name = text; return this; }
            public Bill build() { return new Bill(name); }
          }
          public int pay(Bill bill, Bank bank) {
            try { bank.charge(bill.name.length()); return 0; } catch (Refusal e) { return e.status >= 500 ? 1 : 2; }
          }
        }
        """,
        "trivial-testing=false");
  }

  @Test
  void anArgumentIsFilledThroughItsFluentMethods() throws Exception {
    assertCovered(
        """
        class Menu { private final List<String> dishes = new ArrayList<>(); public Menu() {}
          public Menu with(String dish) { dishes.add(dish); return this; } public int size() { return dishes.size(); } }
        public class Waiter { public int pages(Menu menu) { return menu.size() > 1 ? 2 : 1; } }
        """);
  }

  @Test
  void lambdasBuildersAndBoundsAreMet() throws Exception {
    assertCovered(
        """
        interface Ranked<T extends Ranked<T>> { int rank(); }
        class Card implements Ranked<Card> { public int rank() { return 3; } }
        public class Rule {
          private final int limit;
          private Rule(int limit) { this.limit = limit; }
          public static Builder builder() { return new Builder(); }
          public static class Builder {
            private int limit;
            public Builder limit(int most) { limit = most; return this; }
            public Rule build() { return new Rule(limit); }
          }
          public int apply(java.util.function.IntPredicate test) { return test.test(limit) && limit == 250 ? 1 : 0; }
          public <E extends Enum<E>> int first(E constant) { return constant.ordinal() == 0 ? 1 : 0; }
          public <T extends Ranked<T>> int beats(T card) { return card.rank() > limit ? 1 : 0; }
        }
        """);
  }

  @Test
  void aProviderGivesWhatNoSearchWouldFind() throws Exception {
    Subjects.compile(
        folder, "public class Samples { public static String key() { return \"open sesame\"; } }");
    String lock =
        "public class Lock { public boolean opens(String key) { return String.valueOf(key).hashCode() == "
            + "open sesame".hashCode()
            + "; } }";
    assertCovered(lock, "providers=Samples", "reach=false");
    assertEquals(1, Explored.of(folder, lock, "reach=false").report().reach().uncovered().size());
    assertEquals(
        "Class Sampels is not on the class path. Did you mean Samples?",
        assertThrows(CannotRunException.class, () -> Explored.of(folder, lock, "providers=Sampels"))
            .getMessage());
  }
}
