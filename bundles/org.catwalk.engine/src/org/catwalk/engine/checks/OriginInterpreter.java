package org.catwalk.engine.checks;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Follows a method's parameters through its code. */
final class OriginInterpreter extends Interpreter<@Nullable Origin> implements Opcodes {
  private static final BasicValue ANY = BasicValue.REFERENCE_VALUE;
  private static final Set<String> BOXES =
      Set.of(
          "java/lang/Integer",
          "java/lang/Long",
          "java/lang/Short",
          "java/lang/Byte",
          "java/lang/Character",
          "java/lang/Double",
          "java/lang/Float",
          "java/lang/Boolean");

  /** The class, not its caller, answers for the length of what these give. */
  private static final Set<String> CUTTING =
      Set.of("split", "trim", "strip", "substring", "replace", "replaceAll");

  /** Knows the size of each instruction's result. */
  private final BasicInterpreter sizes = new BasicInterpreter();

  private int parameters;

  OriginInterpreter() {
    super(ASM9);
  }

  @Override
  public @Nullable Origin newValue(@Nullable Type type) {
    return type == Type.VOID_TYPE ? null : Origin.unknown(type == null ? 1 : type.getSize());
  }

  @Override
  public Origin newParameterValue(boolean isInstanceMethod, int local, @Nullable Type nullable) {
    Type type = Objects.requireNonNull(nullable);
    if (isInstanceMethod && local == 0) {
      return Origin.unknown(1);
    }
    long bit = 1L << parameters++;
    boolean numeric = type.getSort() < Type.ARRAY || BOXES.contains(type.getInternalName());
    return new Origin(type.getSize(), bit, numeric ? bit : 0, numeric ? 0 : bit);
  }

  @Override
  public @Nullable Origin newOperation(@Nullable AbstractInsnNode instruction)
      throws AnalyzerException {
    return derived(sizes.newOperation(instruction));
  }

  @Override
  public @Nullable Origin copyOperation(
      @Nullable AbstractInsnNode instruction, @Nullable Origin value) {
    return value;
  }

  @Override
  public @Nullable Origin unaryOperation(
      @Nullable AbstractInsnNode instruction, @Nullable Origin value) throws AnalyzerException {
    int opcode = Objects.requireNonNull(instruction).getOpcode();
    BasicValue result = sizes.unaryOperation(instruction, ANY);
    if (opcode == NEWARRAY || opcode == ANEWARRAY) {
      return derived(result);
    } else if (opcode == GETFIELD) {
      return property(result, value);
    }
    return opcode == CHECKCAST || opcode >= I2L && opcode <= I2S
        ? same(result, value)
        : derived(result, value);
  }

  @Override
  public @Nullable Origin binaryOperation(
      @Nullable AbstractInsnNode instruction, @Nullable Origin first, @Nullable Origin second)
      throws AnalyzerException {
    int opcode = Objects.requireNonNull(instruction).getOpcode();
    BasicValue result = sizes.binaryOperation(instruction, ANY, ANY);
    if (result != null && first != null && second != null && folds(opcode)) {
      return new Origin(result.getSize(), 0, 0, first.objects() | second.objects());
    }
    // An element comes from its array, whatever chose it.
    return opcode >= IALOAD && opcode <= SALOAD
        ? derived(result, first)
        : derived(result, first, second);
  }

  @Override
  public @Nullable Origin ternaryOperation(
      @Nullable AbstractInsnNode instruction,
      @Nullable Origin first,
      @Nullable Origin second,
      @Nullable Origin third) {
    return null;
  }

  @Override
  public @Nullable Origin naryOperation(
      @Nullable AbstractInsnNode instruction, @Nullable List<? extends @Nullable Origin> nullable)
      throws AnalyzerException {
    @Nullable Origin[] values = Objects.requireNonNull(nullable).toArray(new Origin[0]);
    BasicValue result = sizes.naryOperation(instruction, List.of());
    if (instruction instanceof MethodInsnNode call
        && BOXES.contains(call.owner)
        && values.length == 1
        && (call.name.endsWith("Value") || call.name.equals("valueOf"))) {
      return same(result, values[0]);
    }
    if (result != null
        && instruction instanceof MethodInsnNode call
        && call.owner.equals("java/lang/String")) {
      Origin whole = Objects.requireNonNull(derived(result, values));
      if (CUTTING.contains(call.name)) {
        return Origin.unknown(1);
      } else if (call.name.endsWith("ndexOf")) {
        return new Origin(1, 0, 0, whole.objects());
      }
    }
    boolean getter =
        instruction instanceof MethodInsnNode call
            && call.getOpcode() != INVOKESTATIC
            && values.length == 1
            && !call.owner.startsWith("java/")
            && !call.name.equals("hashCode");
    return getter ? property(result, values[0]) : derived(result, values);
  }

  @Override
  public void returnOperation(
      @Nullable AbstractInsnNode instruction, @Nullable Origin value, @Nullable Origin expected) {
    // What a method returns is its caller's concern.
  }

  @Override
  public @Nullable Origin merge(@Nullable Origin first, @Nullable Origin second) {
    if (first == null || second == null) {
      return first;
    }
    return new Origin(
        Math.min(first.size(), second.size()),
        first.bare() | second.bare(),
        first.numbers() | second.numbers(),
        first.objects() | second.objects());
  }

  /** A remainder or mask is the class's own way of bringing any argument into range. */
  private static boolean folds(int opcode) {
    return opcode == IREM || opcode == LREM || opcode == IAND || opcode == LAND;
  }

  /**
   * A number that an argument only carries, as a fraction does its numerator, is as bare as any.
   */
  private static @Nullable Origin property(@Nullable BasicValue result, @Nullable Origin holder) {
    if (result == null || holder == null || result.isReference()) {
      return derived(result, holder);
    }
    return new Origin(result.getSize(), holder.objects(), holder.sources(), holder.objects());
  }

  private static @Nullable Origin same(@Nullable BasicValue result, @Nullable Origin value) {
    return result == null || value == null
        ? null
        : new Origin(result.getSize(), value.bare(), value.numbers(), value.objects());
  }

  private static @Nullable Origin derived(
      @Nullable BasicValue result, @Nullable Origin... operands) {
    long numbers = 0;
    long objects = 0;
    for (Origin operand : operands) {
      numbers |= operand == null ? 0 : operand.numbers();
      objects |= operand == null ? 0 : operand.objects();
    }
    return result == null ? null : new Origin(result.getSize(), 0, numbers, objects);
  }
}
