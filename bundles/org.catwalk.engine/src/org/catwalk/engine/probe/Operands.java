package org.catwalk.engine.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.catwalk.engine.sequence.Literals;
import org.eclipse.jdt.annotation.Nullable;

/** What the comparisons of one call compared. Inputs that make them equal are worth a try. */
public final class Operands {
  private static final int MOST = 96;

  private final int[] probes;
  private final long[] lefts;
  private final long[] rights;
  private final boolean[] floating;
  private final List<Object> constants;
  private int size;

  public Operands() {
    probes = new int[MOST];
    lefts = new long[MOST];
    rights = new long[MOST];
    floating = new boolean[MOST];
    constants = new ArrayList<>();
  }

  public Operands(Operands other) {
    size = other.size;
    probes = Arrays.copyOf(other.probes, size);
    lefts = Arrays.copyOf(other.lefts, size);
    rights = Arrays.copyOf(other.rights, size);
    floating = Arrays.copyOf(other.floating, size);
    constants = List.copyOf(other.constants);
  }

  public void clear() {
    size = 0;
    constants.clear();
  }

  public int size() {
    return size;
  }

  public int probe(int index) {
    return probes[index];
  }

  public Number left(int index) {
    return number(lefts[index], floating[index]);
  }

  public Number right(int index) {
    return number(rights[index], floating[index]);
  }

  /** Strings and boxed primitives that were compared with something, or looked among. */
  public List<Object> constants() {
    return constants;
  }

  void add(int probe, long left, long right, boolean asDoubles) {
    int index = size;
    if (index < probes.length) {
      probes[index] = probe;
      lefts[index] = left;
      rights[index] = right;
      floating[index] = asDoubles;
      size = index + 1;
    }
  }

  /** Looks inside the JDK's own collections only, so that none of the user's code runs. */
  void addObject(@Nullable Object operand) {
    if (operand == null || operand.getClass().getClassLoader() != null) {
      return;
    }
    if (operand instanceof HashMap
        || operand instanceof TreeMap
        || operand instanceof ConcurrentHashMap
        || isImmutable(operand) && operand instanceof Map) {
      addElements(((Map<?, ?>) operand).keySet());
    } else if (operand instanceof HashSet
        || operand instanceof TreeSet
        || operand instanceof ArrayList
        || operand instanceof LinkedList
        || operand instanceof ArrayDeque
        || isImmutable(operand) && operand instanceof Collection) {
      addElements((Collection<?>) operand);
    } else {
      addConstant(operand);
    }
  }

  private static boolean isImmutable(Object operand) {
    return operand.getClass().getName().startsWith("java.util.ImmutableCollections");
  }

  private void addElements(Collection<?> elements) {
    Iterator<?> iterator = elements.iterator();
    for (int i = 0; i < 16 && iterator.hasNext(); i++) {
      addConstant(iterator.next());
    }
  }

  private void addConstant(@Nullable Object constant) {
    if (constant != null
        && constants.size() < 32
        && Literals.exists(constant)
        && !constants.contains(constant)) {
      constants.add(constant);
    }
  }

  private static Number number(long bits, boolean asDouble) {
    if (asDouble) {
      return Double.longBitsToDouble(bits);
    }
    return bits;
  }
}
