package org.catwalk.engine.probe;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The methods that instrumented code calls. Each lane's class loader defines a copy of this class,
 * so that the lane's trace is a constant which the JIT compiler folds into the user's code.
 */
public final class Probe {
  private static final Recorder RECORDER =
      (Recorder)
          Objects.requireNonNull(
              ((Supplier<?>) Objects.requireNonNull(Probe.class.getClassLoader())).get());

  private Probe() {}

  public static void enter(int probe) {
    RECORDER.enter(probe);
  }

  public static void loop(int probe) {
    RECORDER.loop(probe);
  }

  public static void at(int probe) {
    RECORDER.at(probe);
  }

  public static void dear() {
    RECORDER.dear();
  }

  public static void digits(int count) {
    RECORDER.digits(count);
  }

  public static void number(Object big) {
    RECORDER.digits(
        big instanceof BigDecimal decimal
            ? decimal.unscaledValue().bitLength() / 3L + Math.abs((long) decimal.scale())
            : ((BigInteger) big).bitLength() / 3);
  }

  public static void allocate(int length) {
    RECORDER.allocate(length);
  }

  public static void index(@Nullable Object array, int index) {
    RECORDER.index(array, index);
  }

  public static void divisor(long divisor) {
    RECORDER.divisor(divisor);
  }

  public static void receiver(@Nullable Object receiver) {
    RECORDER.receiver(receiver);
  }

  public static void ifZero(int value, int opcode, int probe) {
    RECORDER.ints(value, 0, opcode + (Opcodes.IF_ICMPEQ - Opcodes.IFEQ), probe);
  }

  public static void ifSign(int sign, int opcode, int probe) {
    RECORDER.sign(sign, opcode + (Opcodes.IF_ICMPEQ - Opcodes.IFEQ), probe);
  }

  public static void ifInts(int left, int right, int opcode, int probe) {
    RECORDER.ints(left, right, opcode, probe);
  }

  public static void ifNull(@Nullable Object value, int probe) {
    RECORDER.same(value, null, probe);
  }

  public static void ifSame(@Nullable Object left, @Nullable Object right, int probe) {
    RECORDER.same(left, right, probe);
  }

  public static int longs(long left, long right, int probe) {
    RECORDER.longs(left, right, probe);
    return Long.compare(left, right);
  }

  public static int floats(float left, float right, int unordered, int probe) {
    return doubles(left, right, unordered, probe);
  }

  public static int doubles(double left, double right, int unordered, int probe) {
    RECORDER.doubles(left, right, probe);
    return left < right ? -1 : left > right ? 1 : left == right ? 0 : unordered;
  }

  public static void objects(@Nullable Object left, @Nullable Object right, int probe) {
    RECORDER.objects(left, right, probe);
  }

  public static void select(int key, int probe) {
    RECORDER.select(key, probe);
  }

  public static void touch(int probe) {
    RECORDER.touch(probe);
  }

  public static void lambda(Object lambda, int probe) {
    RECORDER.lambda(lambda, probe);
  }

  public static void initialising(String className) {
    RECORDER.initialising(className);
  }

  public static void initialised() {
    RECORDER.initialised();
  }
}
