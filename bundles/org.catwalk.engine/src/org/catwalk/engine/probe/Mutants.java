package org.catwalk.engine.probe;

import java.util.BitSet;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The switches of the small faults that are built into one lane's copy of the class under test. At
 * most one is on. Each also notes when it would have made a difference.
 */
public final class Mutants implements Opcodes {
  private static final BitSet INFECTED = new BitSet();
  private static int active = -1;

  private Mutants() {}

  /** Switches one on, or none for -1, and forgets which were infected. */
  public static void activate(int mutant) {
    active = mutant;
    INFECTED.clear();
  }

  public static int active() {
    return active;
  }

  /** Those that would have given some instruction another result. */
  public static BitSet infected() {
    return (BitSet) INFECTED.clone();
  }

  public static boolean on(boolean differs, int mutant) {
    if (differs && active < 0) {
      INFECTED.set(mutant);
    }
    return differs && active == mutant;
  }

  /** The first mutant negates the condition, and the next moves its boundary. */
  public static boolean jumps(int left, int right, int opcode, int mutant) {
    return Recorder.holds(left, right, opcode)
        ^ on(true, mutant)
        ^ (opcode >= IF_ICMPLT && on(left == right, mutant + 1));
  }

  public static boolean same(@Nullable Object left, @Nullable Object right, int mutant) {
    return left == right ^ on(true, mutant);
  }

  public static int compute(int left, int right, int opcode, int mutant) {
    boolean shift = opcode >= ISHL && opcode <= IUSHR;
    int other = substitute(opcode);
    int result =
        (int)
            apply(opcode == IUSHR ? left & 0xFFFFFFFFL : left, shift ? right & 31 : right, opcode);
    boolean fails = other == IDIV && right == 0;
    if (!on(fails || (int) apply(left, shift ? right & 31 : right, other) != result, mutant)) {
      return result;
    }
    return (int) apply(left, shift ? right & 31 : right, other);
  }

  public static long compute(long left, long right, int opcode, int mutant) {
    int other = substitute(opcode);
    long result = apply(left, right, opcode);
    return on(other == IDIV && right == 0 || apply(left, right, other) != result, mutant)
        ? apply(left, right, other)
        : result;
  }

  public static long compute(long left, int distance, int opcode, int mutant) {
    return compute(left, (long) distance, opcode, mutant);
  }

  public static float compute(float left, float right, int opcode, int mutant) {
    return (float) compute((double) left, right, opcode, mutant);
  }

  public static double compute(double left, double right, int opcode, int mutant) {
    return choose(apply(left, right, opcode), apply(left, right, substitute(opcode)), mutant);
  }

  /** Gives the usual value, or the mutant's. */
  public static int choose(int usual, int mutated, int mutant) {
    return on(usual != mutated, mutant) ? mutated : usual;
  }

  public static long choose(long usual, long mutated, int mutant) {
    return on(usual != mutated, mutant) ? mutated : usual;
  }

  public static float choose(float usual, float mutated, int mutant) {
    return on(Float.compare(usual, mutated) != 0, mutant) ? mutated : usual;
  }

  public static double choose(double usual, double mutated, int mutant) {
    return on(Double.compare(usual, mutated) != 0, mutant) ? mutated : usual;
  }

  /** The mutant gives the empty value of the type, or else null. */
  public static @Nullable Object empty(@Nullable Object usual, String type, int mutant) {
    Object empty =
        switch (type) {
          case "java/lang/String" -> "";
          case "java/lang/Integer" -> Integer.valueOf(0);
          case "java/lang/Long" -> Long.valueOf(0);
          case "java/lang/Double" -> Double.valueOf(0);
          case "java/lang/Boolean" -> Boolean.valueOf(!Boolean.TRUE.equals(usual));
          case "java/util/Optional" -> Optional.empty();
          case "java/util/List", "java/util/Collection", "java/lang/Iterable" ->
              Collections.emptyList();
          case "java/util/Set" -> Collections.emptySet();
          case "java/util/Map" -> Collections.emptyMap();
          case "java/util/stream/Stream" -> Stream.empty();
          default -> null;
        };
    return on(usual != empty, mutant) ? empty : usual;
  }

  /** Opcodes are those for ints, whatever the type. */
  private static int substitute(int opcode) {
    return switch (opcode) {
      case IADD -> ISUB;
      case ISUB -> IADD;
      case IMUL -> IDIV;
      case IDIV, IREM -> IMUL;
      case ISHL -> ISHR;
      case ISHR, IUSHR -> ISHL;
      case IAND -> IOR;
      default -> IAND;
    };
  }

  private static long apply(long left, long right, int opcode) {
    return switch (opcode) {
      case IADD -> left + right;
      case ISUB -> left - right;
      case IMUL -> left * right;
      case IDIV -> left / right;
      case IREM -> left % right;
      case ISHL -> left << right;
      case ISHR -> left >> right;
      case IUSHR -> left >>> right;
      case IAND -> left & right;
      case IOR -> left | right;
      default -> left ^ right;
    };
  }

  private static double apply(double left, double right, int opcode) {
    return switch (opcode) {
      case IADD -> left + right;
      case ISUB -> left - right;
      case IMUL -> left * right;
      case IDIV -> left / right;
      default -> left % right;
    };
  }
}
