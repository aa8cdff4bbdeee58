package org.catwalk.engine.probe;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Measures how near a sequence comes to each goal. A probe has two goals: to be passed, and to be
 * passed with operands that only just lead there. For an instruction that can throw, the first is
 * to throw.
 */
public final class Gauge {
  /** For a condition that gives no clue. */
  private static final double FAR = 1e30;

  private static final int MOST_COMPARISONS = 16;

  private int[] stamps = {};
  private double[] distances = {};
  private int[] calls = {};
  private long[] lefts = {};
  private long[] rights = {};
  private byte[] kinds = {};
  private @Nullable Object[] objects = {};
  private int[] touched = new int[256];
  private int size;
  private int run;
  long readings;
  private int call;

  /** The operands of the last comparison, for the condition that tests its result. */
  private long left;

  private long right;
  private byte kind;
  private @Nullable Object leftObject;
  private @Nullable Object rightObject;
  private int objectsProbe;
  private final Operands seen = new Operands();
  private int comparisons;
  private final BitSet dangers = new BitSet();

  private static final byte NOTHING = 0;
  private static final byte WHOLE = 1;
  private static final byte FLOATING = 2;
  private static final byte OBJECTS = 3;

  /** What a condition compared: numbers, or the operands of a call such as {@code equals}. */
  public record Compared(Object left, Object right) {}

  public static int passing(int probe) {
    return 2 * probe;
  }

  public static int grazing(int probe) {
    return 2 * probe + 1;
  }

  public static int probe(int goal) {
    return goal / 2;
  }

  /** Forgets everything, for a new sequence. */
  public void clear() {
    run++;
    seen.clear();
    comparisons = 0;
    size = 0;
  }

  /** The position of the call that runs next. */
  public void at(int position) {
    call = position;
  }

  /** How many conditions it has ever measured, and as many again as dear calls are worth. */
  public long readings() {
    return readings;
  }

  /** The number of goals that were approached or met. */
  public int size() {
    return size;
  }

  public int goal(int index) {
    return touched[index];
  }

  /** Zero when it was met, and infinite when nothing came near. */
  public double distance(int goal) {
    return goal < stamps.length && stamps[goal] == run ? distances[goal] : Double.POSITIVE_INFINITY;
  }

  /** The position of the first call that came this near. */
  public int call(int goal) {
    return calls[goal];
  }

  /** What was compared at the nearest approach. */
  public @Nullable Compared compared(int goal) {
    Object first = objects[2 * goal];
    Object second = objects[2 * goal + 1];
    return switch (kinds[goal]) {
      case WHOLE -> new Compared(lefts[goal], rights[goal]);
      case FLOATING ->
          new Compared(Double.longBitsToDouble(lefts[goal]), Double.longBitsToDouble(rights[goal]));
      default ->
          kinds[goal] == OBJECTS && first != null && second != null
              ? new Compared(first, second)
              : null;
    };
  }

  /** Whether the goal is that an instruction throws. */
  public boolean isDanger(int goal) {
    return dangers.get(goal);
  }

  /** Some of the strings that this sequence compared, or looked for. */
  public List<Object> texts() {
    return seen.constants();
  }

  void operands(long first, long second, boolean floating) {
    left = first;
    right = second;
    kind = floating ? FLOATING : WHOLE;
  }

  void operands(@Nullable Object first, @Nullable Object second, int probe) {
    leftObject = first;
    rightObject = second;
    objectsProbe = probe;
    if (second instanceof String && ++comparisons < MOST_COMPARISONS) {
      seen.addObject(first);
      seen.addObject(second);
    }
  }

  /** A condition on the last operands. Its first probe is for false, and the next for true. */
  void relation(boolean holds, int opcode, int probe) {
    readings++;
    boolean whole = kind == WHOLE;
    double gap =
        whole
            ? difference(left, right)
            : Double.longBitsToDouble(left) - Double.longBitsToDouble(right);
    int taken = holds ? probe + 1 : probe;
    int other = holds ? probe : probe + 1;
    double apart = Double.isNaN(gap) ? FAR : Math.min(Math.abs(gap), FAR);
    boolean equality = opcode == Opcodes.IF_ICMPEQ || opcode == Opcodes.IF_ICMPNE;
    if (!equality) {
      // Equal operands lead to one side. For whole numbers, the other side begins one further on.
      boolean lowerHasEqual = opcode == Opcodes.IF_ICMPLE || opcode == Opcodes.IF_ICMPGT;
      int withEqual =
          opcode == Opcodes.IF_ICMPLE || opcode == Opcodes.IF_ICMPGE ? probe + 1 : probe;
      approach(grazing(withEqual), apart);
      if (whole) {
        approach(grazing(2 * probe + 1 - withEqual), Math.abs(gap - (lowerHasEqual ? 1 : -1)));
      }
    }
    approach(passing(taken), 0);
    if (objectsProbe == probe - 1) {
      apart = Likeness.distance(leftObject, rightObject);
      kind = OBJECTS;
    }
    approach(passing(other), apart + Double.MIN_NORMAL);
  }

  /** A condition on references. */
  void identity(boolean holds, @Nullable Object first, @Nullable Object second, int probe) {
    kind = NOTHING;
    approach(passing(holds ? probe + 1 : probe), 0);
    approach(
        passing(holds ? probe : probe + 1),
        first instanceof Enum<?> one && second instanceof Enum<?> other
            ? 1 + Math.abs(one.ordinal() - other.ordinal())
            : 1);
  }

  void select(int key, Cases cases) {
    int[] keys = cases.keys();
    for (int i = 0; i < keys.length; i++) {
      operands(key, keys[i], false);
      approach(passing(cases.branches()[i]), Math.abs((double) key - keys[i]));
    }
    kind = NOTHING;
    approach(passing(cases.branches()[keys.length]), 1);
    approach(passing(cases.branch(key)), 0);
  }

  /** An instruction throws when a value reaches a limit. */
  void danger(int site, long value, long limit) {
    operands(value, limit, false);
    dangers.set(passing(site));
    approach(passing(site), Math.abs(difference(value, limit)));
  }

  /** A method was entered. */
  void enter(int probe) {
    kind = NOTHING;
    approach(passing(probe), 0);
  }

  private static double difference(long first, long second) {
    return (first ^ second) < 0 ? (double) first - second : first - second;
  }

  private void approach(int goal, double distance) {
    if (goal >= stamps.length) {
      grow(goal);
    }
    if (stamps[goal] != run) {
      stamps[goal] = run;
      if (size == touched.length) {
        touched = Arrays.copyOf(touched, 2 * size);
      }
      touched[size++] = goal;
    } else if (distances[goal] <= distance) {
      return;
    }
    distances[goal] = distance;
    calls[goal] = call;
    lefts[goal] = left;
    rights[goal] = right;
    kinds[goal] = kind;
    if (kind == OBJECTS) {
      objects[2 * goal] = leftObject;
      objects[2 * goal + 1] = rightObject;
    }
  }

  private void grow(int goal) {
    int length = Math.max(4096, 2 * goal);
    stamps = Arrays.copyOf(stamps, length);
    distances = Arrays.copyOf(distances, length);
    calls = Arrays.copyOf(calls, length);
    lefts = Arrays.copyOf(lefts, length);
    rights = Arrays.copyOf(rights, length);
    kinds = Arrays.copyOf(kinds, length);
    objects = Arrays.copyOf(objects, 2 * length);
  }
}
