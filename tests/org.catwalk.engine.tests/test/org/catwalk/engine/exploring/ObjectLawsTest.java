package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules of equals, hashCode, compareTo and toString. */
class ObjectLawsTest {
  @TempDir Path folder;

  @Test
  void equalsWithoutHashCode() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Point {
          private final int x;
          public Point(int x) { this.x = x; }
          public boolean equals(Object o) { return o instanceof Point p && p.x == x; } //! object-contract
        }
        """)
            .assertFindingsAsMarked();
    assertEquals(
        List.of(
            "Point point1 = new Point(1);",
            "Point point2 = new Point(1);",
            "point1.equals(point2);",
            "point1.hashCode();",
            "point2.hashCode();"),
        explored.finding("equals(Object)").statements());
  }

  @Test
  void hashCodeOnAFieldThatEqualsIgnores() throws Exception {
    Explored.of(
            folder,
            """
        public class Login {
          private final String name;
          public Login(String name) { this.name = Objects.requireNonNull(name); }
          public boolean equals(Object o) { return o instanceof Login l && l.name.equalsIgnoreCase(name); }
          public int hashCode() { return name.hashCode(); } //! object-contract
        }
        """)
        .assertFindingsAsMarked();
  }

  @Test
  void equalsThatCastsBlindlyAndToStringThatFails() throws Exception {
    Explored.of(
            folder,
            """
        public class Blind {
          private String name;
          public boolean equals(Object o) {
            Blind other = (Blind) o; //! object-contract
            return Objects.equals(other.name, name); //! object-contract
          }
          public int hashCode() { return 1; }
          public String toString() { return name.trim(); } //! object-contract
        }
        """)
        .assertFindingsAsMarked();
  }

  @Test
  void equalsThatIsOneSidedWithOtherClasses() throws Exception {
    Explored.of(
            folder,
            """
    public class Word {
      private final String text;
      public Word(String text) { this.text = Objects.requireNonNull(text); }
      public boolean equals(Object o) { return o instanceof Word w ? w.text.equals(text) : text.equals(o); } //! object-contract
      public int hashCode() { return text.hashCode(); }
    }
    """)
        .assertFindingsAsMarked();
    Explored.of(
            folder,
            """
    public class Tinted extends Spot {
      private final int tint;
      public Tinted(int x, int tint) { super(x); this.tint = tint; }
      public boolean equals(Object o) { return o instanceof Tinted t && t.x == x && t.tint == tint; } //! object-contract
    }
    class Spot {
      final int x;
      Spot(int x) { this.x = x; }
      public boolean equals(Object o) { return o instanceof Spot s && s.x == x; }
      public int hashCode() { return x; }
    }
    """)
        .assertFindingsAsMarked();
  }

  @Test
  void rulesThatOnlyAwkwardValuesBreak() throws Exception {
    Explored.of(
            folder,
            """
    public record Price(int rank, BigDecimal amount) implements Comparable<Price> {
      public int compareTo(Price other) { return rank - other.rank; } //! object-contract
      public boolean equals(Object o) { return o instanceof Price p && p.rank == rank && p.amount.compareTo(amount) == 0; }
      public int hashCode() { return amount.hashCode(); } //! object-contract
    }
    """,
            "trivial-testing=false")
        .assertFindingsAsMarked();
  }

  @Test
  void relationsThatAreNoEquivalenceOrOrder() throws Exception {
    Explored.of(
            folder,
            """
        public class Near implements Comparable<Near> {
          private int at;
          public void step() { at++; }
          public boolean equals(Object o) { return o instanceof Near n && Math.abs(n.at - at) <= 1; } //! object-contract
          public int hashCode() { return 0; }
          public int compareTo(Near other) { return at < other.at ? -1 : 1; } //! object-contract
          public String toString() { return at > 1 ? null : "near"; } //! object-contract
        }
        """)
        .assertFindingsAsMarked();
  }

  @Test
  void aSoundClassRaisesNothing() throws Exception {
    Explored.of(
            folder,
            """
        public record Money(long cents, String unit, List<String> tags) implements Comparable<Money> {
          public Money plus(Money other) { return new Money(cents + other.cents, unit, tags); }
          public int compareTo(Money other) { return Long.compare(cents, other.cents); }
        }
        """)
        .assertFindingsAsMarked();
  }
}
