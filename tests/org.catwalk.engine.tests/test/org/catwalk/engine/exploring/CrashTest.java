package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which exceptions are findings, and which are only outcomes. */
class CrashTest {
  @TempDir Path folder;

  @Test
  void whatTheClassComputedIsACrash() throws Exception {
    Explored.of(
            folder,
            """
        public class Faulty {
          private final int[] slots = new int[2];
          private final List<String> names = new ArrayList<>(List.of("x", "y", "z"));
          private final Map<String, String> owners = new HashMap<>();
          private Object held = "text";
          private String label;
          private int count;
          public void add() { slots[count++] = 1; } //! crash
          public int mean() { return 100 / count; } //! crash
          public int width() { return label.length(); } //! crash
          public int number() { return (Integer) held; } //! crash
          public int[] spare() { return new int[count - 1]; } //! crash
          public String last() { return names.get(names.size()); } //! crash
          public int owner(String key) { return owners.get(key).length(); } //! crash
          public String host(String mail) { return mail.substring(mail.indexOf('@')); } //! crash
          public void purge() { for (String name : names) names.remove(name); } //! crash
          public String fourth() { var i = names.iterator(); i.next(); i.next(); i.next(); return i.next(); } //! crash
          public int sum(int[] all) { int s = 0; for (int i = 0; i <= all.length; i++) s += all[i]; return s; } //! crash
          public int average(int[] all) { return 7 / all.length; } //! crash
          public int bucket(int key) { return slots[key % slots.length]; } //! crash
          public int gap(int amount) { return 100 / (amount - 48_611); } //! crash
          public void each() { List.of(1, 2).forEach(i -> slots[i] = 0); } //! crash
          public String value(String line) { return line.split("=")[1]; } //! crash
          public int digit(char c) { return slots["IV".indexOf(c)]; } //! crash
          public String joined() { return "a".concat(label); } //! crash
        }
        """)
        .assertFindingsAsMarked();
  }

  @Test
  void aBareArgumentRefusedWhereItIsUsedIsAnOutcome() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Blunt {
          private final int[] slots = new int[4];
          private final List<String> names = new ArrayList<>(List.of("x"));
          private final Deque<String> queue = new ArrayDeque<>();
          private String label = "";
          public int length(String text) { return text.length(); }
          public int stored(String text) { String old = label; label = text; try { return label.length(); } finally { label = old; } }
          public int slot(int index) { return at(index); }
          private int at(int index) { return slots[index]; }
          public int oneBased(int position) { return slots[position - 1]; }
          public String name(int index) { return names.get(index); }
          public int share(int people) { return 100 / people; }
          public long share(long people) { return 100 % people; }
          public int[] buffer(int size) { return new int[size]; }
          public int first(int[] all) { return all[0]; }
          public char initial(String text) { return text.charAt(0); }
          public int range(byte[] in, int from, int n) { int s = 0; for (int i = from; i < from + n; i++) s += in[i]; return s; }
          public int dot(int[] a, int[] b) { int s = 0; for (int i = 0; i < a.length; i++) s += a[i] * b[i]; return s; }
          public double second(double[][] rows) { double s = 0; for (int i = 0; i < rows.length; i++) s += rows[i][1]; return s; }
          public void copy(int from, int[] to, int at) { if (from < 0 || from > 3) throw new IllegalArgumentException(); if (to.length > 0) System.arraycopy(slots, from, to, at, 1); }
          public int cast(Object any) { return (Integer) any; }
          public int unboxed(Integer boxed) { return boxed; }
          public String pop() { return queue.pop(); }
          public String present() { return Optional.<String>empty().orElseThrow(); }
          public int parse(String text) { return Integer.parseInt(text); }
          public void own() { throw new NullPointerException("on purpose"); }
          public void ownError() { throw new OutOfMemoryError("too large"); }
          public void ownOverflow() { throw new StackOverflowError(); }
          public record Count(int value) {}
          public int per(Count count) { return 100 / count.value() + 100 / count.value; }
          public void ownIndex() { throw new ArrayIndexOutOfBoundsException(3); }
          public int declared() throws ArithmeticException { return 1 / queue.size(); }
        }
        """)
            .assertFindingsAsMarked();
    assertEquals(
        List.of("(1) -> 100", "(0) -> throws ArithmeticException: / by zero").stream()
            .sorted()
            .toList(),
        explored.rows(1, "new Blunt().share").stream()
            .filter(row -> !row.contains("L)"))
            .sorted()
            .toList());
  }

  @Test
  void anArgumentThatACheckAdmittedIsACrash() throws Exception {
    Explored.of(
            folder,
            """
        public class Lax {
          private final int[] slots = new int[4];
          private int seen;
          public int at(int index) {
            if (index < 0 || index > slots.length) throw new IllegalArgumentException();
            return slots[index]; //! crash
          }
          public int share(int people) {
            if (people < 0) return -1;
            return divide(people);
          }
          private int divide(int by) { return 100 / by; } //! crash
          public int length(String text) {
            if (text == null) seen++;
            return text.length(); //! crash
          }
          public void jackpot(int amount) {
            if (amount == 48_611) slots[amount] = 1; //! crash
            seen += Integer.signum(amount);
          }
          private String fallback;
          public int orElse(String text) {
            return text == null ? fallback.length() : 0; //! crash
          }
          public int sound(int index) {
            if (index < 0 || index >= slots.length) throw new IllegalArgumentException();
            return slots[index];
          }
        }
        """)
        .assertFindingsAsMarked();
  }

  @Test
  void aDocumentedExceptionIsAnOutcomeHoweverTheFileWasSaved() throws Exception {
    String source =
        """
        public class Told<T> implements Telling {
          private final int[] none = {};
          /** @throws ArrayIndexOutOfBoundsException when empty */
          public int first() { return none[0]; }
          /** @exception java.lang.RuntimeException always */
          public int generic(T item, List<? extends T> more, int... rest) { return 1 / none.length; }
          public int inherited() { return 2 / none.length; }
          /** @throws IllegalStateException never */
          public int other() { return 3 / none.length; } //! crash
        }
        interface Telling {
          /** @throws ArithmeticException when empty */
          int inherited();
        }
        """;
    Explored.of(folder, source).assertFindingsAsMarked();
    Path file = folder.resolve("Told.java");
    Files.writeString(file, "\ufeff" + Files.readString(file).replace("\n", "\r\n"));
    Explored.compiled(folder, "Told", source).assertFindingsAsMarked();
  }

  @Test
  void exactValuesAreFoundWithTheirShortestSequences() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Exact {
          public record Order(String sku, long cents) {}
          private int[] none = {};
          private boolean open;
          public void open() { open = true; }
          public int pay(int amount) { return amount == 48_611 ? none[0] : 0; } //! crash
          public int redeem(String code) { return open && code.equals("VIP") ? none[0] : 0; } //! crash
          public int both(int amount, String code) { return amount > 7_000 && code.startsWith("AC") && code.length() == 6 ? none[0] : 0; } //! crash
          public int scaled(long n) { return 3 * n + 7 == 9_000_000_000_000_010L ? none[0] : 0; } //! crash
          public int hundreds(int n) { return n / 100 == 486 ? none[0] : 0; } //! crash
          public int rate(double rate) { return rate > 0.175 && rate < 0.1751 ? none[0] : 0; } //! crash
          public int ship(Order order) { return order.cents() == 31_337 && "Z9".equals(order.sku()) ? none[0] : 0; } //! crash
          public int price(BigDecimal p) { return p.compareTo(new BigDecimal("7500")) == 0 ? none[0] : 0; } //! crash
          public int mode(String m) { switch (m) { case "turbo": return none[0]; default: return 0; } } //! crash
          public int key(int k) { switch (k) { case 404: return none[0]; case 200: return 1; default: return 0; } } //! crash
          public int tag(String t) { return t.length() > 1 && t.charAt(0) == '#' && t.charAt(1) == '!' ? none[0] : 0; } //! crash
          public int member(String who) { return STAFF.contains(who) ? none[0] : 0; } //! crash
          public int many(int[] all) { return all.length == 17 ? none[0] : 0; } //! crash
          public int pair(int a, int b) { return a == 1234 && b == a + 4321 ? none[0] : 0; } //! crash
          private static final Set<String> STAFF = Set.of("root");
        }
        """)
            .assertFindingsAsMarked();
    assertEquals(
        List.of("Exact exact = new Exact();", "exact.pay(48611);"),
        explored.finding("pay(int)").statements());
    assertEquals(
        List.of("Exact exact = new Exact();", "exact.open();", "exact.redeem(\"VIP\");"),
        explored.finding("redeem(String)").statements());
  }

  @Test
  void aLongRunShowsTheSameFailuresAsAShortOne() throws Exception {
    String source =
        """
    public class Slips {
      private final long[] longs = new long[1];
      private final boolean[] flags = new boolean[1];
      private final String[] texts = new String[1];
      private double[] none;
      private Slips next;
      private int at;
      public void step() { at++; }
      public void store() { longs[at] = 7; } //! crash
      public boolean flag() { return flags[-at]; } //! crash
      public void text() { texts[at] = "t"; } //! crash
      public long divide() { return longs[0] / at; } //! crash
      public int remainder() { return 7 % at; } //! crash
      public double load() { return none[0]; } //! crash
      public int field() { return next.at; } //! crash
      public String one() { return texts[0].concat("x"); } //! crash
      public String two() { return texts[0].substring(0, 1); } //! crash
      public long wide() { return next.add(2L); } //! crash
      private long add(long more) { return at + more; }
    }
    """;
    Explored brief = Explored.of(folder, source).assertFindingsAsMarked();
    Explored thorough = Explored.of(folder, source, "effort=2");
    assertEquals(brief.report(), thorough.report());
    assertEquals(brief.cycles(), thorough.cycles());
  }

  @Test
  void aValueThatOneCallStoresForAnotherIsFound() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
    public class Stored {
      private final int[] none = {}, days = new int[12];
      private final List<String> coupons = new ArrayList<>();
      private final String code;
      private int amount, month = 1, cursor;
      public Stored(String code) { this.code = Objects.requireNonNull(code); }
      public void setAmount(int amount) { this.amount = amount; }
      public void setMonth(int m) { if (m < 1 || m > 12) throw new IllegalArgumentException(); month = m; }
      public void seek(int cursor) { this.cursor = cursor; }
      public void add(String coupon) { coupons.add(coupon); }
      public int fee() { return amount == 48_611 ? none[0] : 0; } //! crash
      public int discount() { return code.equals("VIP") ? none[0] : 0; } //! crash
      public int total() { return coupons.contains("FREE") ? none[0] : 0; } //! crash
      public int length() { return days[month]; } //! crash
      public int read() { return days[cursor]; }
    }
    """)
            .assertFindingsAsMarked();
    assertEquals(
        List.of("Stored stored = new Stored(\"a\");", "stored.setAmount(48611);", "stored.fee();"),
        explored.finding("fee()").statements());
    assertEquals(
        List.of("Stored stored = new Stored(\"VIP\");", "stored.discount();"),
        explored.finding("discount()").statements());
  }

  @Test
  void oneCauseIsOneFinding() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Shared {
          private int parts;
          public int left() { return share(); }
          public int right() { return share() + 1; }
          private int share() { return 6 / parts; } //! crash
        }
        """)
            .assertFindingsAsMarked();
    assertEquals(2, explored.report().summary().failed());
  }
}
