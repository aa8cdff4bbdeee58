package org.catwalk.engine.validating;

/** Versions of one stack. */
final class Pile {
  /** It takes no arguments: each plate gets the next number. */
  static final String NUMBERED =
      """
      public class Pile {
        private final List<Integer> plates = new ArrayList<>();
        public void push() { plates.add(plates.size() + 1); }
        public void pop() { check(); plates.remove(plates.size() - 1); }
        public int top() { check(); return plates.get(plates.size() - 1); }
        public int size() { return plates.size(); }
        public boolean isEmpty() { return plates.isEmpty(); }
        private void check() { if (plates.isEmpty()) throw new IllegalStateException(); }
      }
      """;

  /** With stale slots, a cache and a counter. */
  static final String NUMBERED_ARRAY =
      """
      public class Pile {
        private int[] slots = new int[1];
        private int used;
        private Integer cachedTop;
        private long calls;
        public void push() {
          if (used == slots.length) slots = Arrays.copyOf(slots, 2 * used);
          slots[used] = ++used;
          cachedTop = null;
        }
        public void pop() { check(); used--; cachedTop = null; }
        public int top() { check(); if (cachedTop == null) cachedTop = slots[used - 1]; return cachedTop; }
        public int size() { calls++; return used; }
        public boolean isEmpty() { return used == 0; }
        private void check() { if (used == 0) throw new IllegalStateException("no plates"); }
      }
      """;

  static final String NAMED =
      """
      public class Pile {
        private final List<String> plates = new ArrayList<>();
        public void push(String plate) { plates.add(Objects.requireNonNull(plate)); }
        public String pop() { if (plates.isEmpty()) throw new IllegalStateException(); return plates.remove(plates.size() - 1); }
        public String get(int index) { return plates.get(index); }
        public boolean contains(String plate) { return plates.contains(plate); }
        public int cost(int days) { if (days < 0) throw new IllegalArgumentException(); return days * 7 + plates.size(); }
        public List<String> plates() { return List.copyOf(plates); }
      }
      """;

  /** Its own loops and checks split the partitions, and its memo changes their representatives. */
  static final String NAMED_ARRAY =
      """
      public class Pile {
        private String[] slots = new String[1];
        private int used;
        private final Map<Integer, Integer> memo = new HashMap<>();
        public void push(String plate) {
          if (plate == null) throw new NullPointerException("plate");
          if (used == slots.length) slots = Arrays.copyOf(slots, 2 * used);
          slots[used++] = plate;
        }
        public String pop() { if (used == 0) throw new IllegalStateException(); return slots[--used]; }
        public String get(int index) { if (index < 0 || index >= used) throw new ArrayIndexOutOfBoundsException(index); return slots[index]; }
        public boolean contains(String plate) {
          if (plate == null) return false;
          for (int i = 0; i < used; i++) if (slots[i].equals(plate)) return true;
          return false;
        }
        public int cost(int days) {
          if (days < 0) throw new IllegalArgumentException();
          if (!memo.containsKey(days)) memo.put(days, days * 7);
          return memo.get(days) + used;
        }
        public List<String> plates() { return Arrays.asList(Arrays.copyOf(slots, used)); }
      }
      """;

  private Pile() {}
}
