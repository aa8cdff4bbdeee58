package org.catwalk.engine.probe;

import java.lang.reflect.Array;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Turns each kind of probe into entries in a trace. It is a record because the JIT compiler trusts
 * a record's fields never to change, and so compiles only the code for one value of the flag.
 *
 * @param sampling whether any operation takes arguments. If none does, it does not matter which
 *     call took a branch or what it compared, and a branch costs a single store.
 * @param covered the trace's own array
 */
public record Recorder(Trace trace, boolean sampling, boolean[] covered) {
  private static final int MOST_DIGITS = 20_000;

  public Recorder(Trace trace, boolean sampling) {
    this(trace, sampling, trace.covered);
  }

  public void enter(int probe) {
    if (sampling) {
      trace.pass(probe);
      Gauge gauge = gauge();
      if (gauge != null) {
        gauge.enter(probe);
      }
    }
    if (--trace.steps < 0) {
      trace.overran(0);
    }
  }

  public void loop(int probe) {
    if (sampling) {
      trace.pass(probe);
    }
    if (--trace.steps < 0) {
      trace.overran(probe);
    }
  }

  public void at(int probe) {
    trace.site = probe;
  }

  /** The work on a number grows faster than its digits, and cannot be stopped once it has begun. */
  public void digits(long count) {
    if (Math.abs(count) > MOST_DIGITS && trace.initialisers == 0) {
      throw trace.abort(trace.host.abort(Abort.Reason.EXCESS, "works on a huge number"));
    }
    trace.charge((int) Math.abs(count) / 32);
  }

  /** The JDK is about to do much work. */
  public void dear() {
    Gauge gauge = gauge();
    if (gauge != null) {
      gauge.readings += 20;
    }
  }

  /** A large array counts as many steps, so that a huge size is refused before it is allocated. */
  public void allocate(int length) {
    if (length > 1024 && trace.initialisers == 0) {
      trace.steps -= length >> 3;
      if (trace.steps < 0) {
        throw trace.abort(trace.host.abort(Abort.Reason.SIZE, "allocates without end"));
      }
    }
  }

  // When a stack trace is wanted, these three leave it to the JVM to raise the exception.

  public void index(@Nullable Object array, int index) {
    receiver(array);
    Gauge gauge = gauge();
    if (gauge != null && array != null) {
      int length = Array.getLength(array);
      gauge.danger(trace.site, Math.max(-1, Math.min(index, length)), index < 0 ? -1 : length);
    }
    if (array != null && (index < 0 || index >= Array.getLength(array)) && !trace.tracing) {
      throw outOfBounds(index, Array.getLength(array));
    }
  }

  public void divisor(long divisor) {
    Gauge gauge = gauge();
    if (gauge != null) {
      gauge.danger(trace.site, divisor, 0);
    }
    if (divisor == 0 && !trace.tracing) {
      throw new ArithmeticException("/ by zero");
    }
  }

  public void receiver(@Nullable Object receiver) {
    if (receiver == null && !trace.tracing) {
      throw new NullPointerException();
    }
  }

  /** A condition has two probes: this one for false, and the next for true. */
  public void same(@Nullable Object left, @Nullable Object right, int probe) {
    branch(left == right ? probe + 1 : probe);
    Gauge gauge = gauge();
    if (gauge != null) {
      gauge.identity(left == right, left, right, probe);
    }
  }

  /** A condition on what the comparison just before it gave. */
  public void sign(int sign, int opcode, int probe) {
    relation(holds(sign, 0, opcode), opcode, probe);
  }

  public void ints(int left, int right, int opcode, int probe) {
    longs(left, right, probe);
    relation(holds(left, right, opcode), opcode, probe);
  }

  private void relation(boolean holds, int opcode, int probe) {
    branch(holds ? probe + 1 : probe);
    Gauge gauge = gauge();
    if (gauge != null) {
      gauge.relation(holds, opcode, probe);
    }
  }

  private @Nullable Gauge gauge() {
    return sampling && trace.recording ? trace.gauge : null;
  }

  public void longs(long left, long right, int probe) {
    if (sampling && trace.recording) {
      compared(probe, left, right, false);
    }
  }

  public void doubles(double left, double right, int probe) {
    if (sampling && trace.recording) {
      compared(probe, Double.doubleToRawLongBits(left), Double.doubleToRawLongBits(right), true);
    }
  }

  /** The operands of a call such as {@code equals}, {@code compareTo} or {@code containsKey}. */
  public void objects(@Nullable Object left, @Nullable Object right, int probe) {
    Gauge gauge = gauge();
    if (gauge != null) {
      gauge.operands(left, right, probe);
      return;
    } else if (!sampling || !trace.recording || !trace.admits(probe)) {
      return;
    }
    if (left instanceof Number first
        && right instanceof Number second
        && first.getClass().getClassLoader() == null
        && first.getClass() == second.getClass()) {
      if (first instanceof Long || first instanceof Integer) {
        longs(first.longValue(), second.longValue(), probe);
      } else {
        doubles(first.doubleValue(), second.doubleValue(), probe);
      }
    } else {
      trace.operands.addObject(left);
      trace.operands.addObject(right);
    }
  }

  public void select(int key, int probe) {
    Cases cases = trace.host.cases(probe);
    branch(cases.branch(key));
    Gauge gauge = gauge();
    if (gauge != null) {
      gauge.select(key, cases);
    } else if (sampling && trace.recording && trace.admits(probe)) {
      for (int i = 0; i < Math.min(cases.keys().length, 48); i++) {
        trace.operands.add(probe, key, cases.keys()[i], false);
      }
    }
  }

  public void touch(int probe) {
    if (!trace.known[probe] && trace.initialisers == 0) {
      trace.host.touch(probe);
    }
  }

  public void lambda(Object lambda, int probe) {
    if (!trace.known[probe]) {
      trace.host.lambda(lambda.getClass(), probe);
      trace.known[probe] = true;
    }
  }

  public void initialising(String className) {
    trace.initialisers++;
    trace.host.initialising(className);
  }

  public void initialised() {
    trace.initialisers--;
  }

  private static RuntimeException outOfBounds(int index, int length) {
    return new ArrayIndexOutOfBoundsException(
        "Index " + index + " out of bounds for length " + length);
  }

  private void branch(int probe) {
    if (sampling || probe >= covered.length) {
      trace.pass(probe);
    } else {
      covered[probe] = true;
    }
  }

  private void compared(int probe, long left, long right, boolean asDoubles) {
    Gauge gauge = trace.gauge;
    if (gauge != null) {
      gauge.operands(left, right, asDoubles);
    } else if (trace.admits(probe)) {
      trace.operands.add(probe, left, right, asDoubles);
    }
  }

  public static boolean holds(int left, int right, int opcode) {
    return switch (opcode) {
      case Opcodes.IF_ICMPEQ -> left == right;
      case Opcodes.IF_ICMPNE -> left != right;
      case Opcodes.IF_ICMPLT -> left < right;
      case Opcodes.IF_ICMPGE -> left >= right;
      case Opcodes.IF_ICMPGT -> left > right;
      default -> left <= right;
    };
  }
}
