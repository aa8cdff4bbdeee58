package org.catwalk.engine.checks;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** One of the user's frames at the moment of a failure, with the origins of its values. */
final class Activation implements Opcodes {
  private static final Pattern CHECKING =
      Pattern.compile("(?i)(check|validate|verify|require|assert|range).*");
  private static final Set<String> LENGTHS = Set.of("length", "size", "isEmpty");

  private final MethodNode method;
  private final Frame<@Nullable Origin>[] frames;
  private final int at;
  private final BitSet conditionsPassed;
  private final BitSet jumpsTaken;
  private final BitSet jumpsNotTaken;

  /**
   * @param at the index of the instruction that was running
   * @param jumpsTaken the indices of the conditions at which the failing call jumped
   * @param jumpsNotTaken and of those at which it did not
   */
  Activation(ClassNode owner, MethodNode method, int at, BitSet jumpsTaken, BitSet jumpsNotTaken)
      throws AnalyzerException {
    this.method = method;
    this.at = at;
    this.jumpsTaken = jumpsTaken;
    this.jumpsNotTaken = jumpsNotTaken;
    conditionsPassed = (BitSet) jumpsTaken.clone();
    conditionsPassed.or(jumpsNotTaken);
    // ASM builds an index of the instructions on first use, and lanes share the method.
    synchronized (owner) {
      frames = new Analyzer<>(new OriginInterpreter()).analyze(owner.name, method);
    }
  }

  AbstractInsnNode instruction() {
    return method.instructions.get(at);
  }

  /** The operands of the running instruction, deepest first; a receiver is one of them. */
  List<Origin> operands() {
    return operands(at);
  }

  /** The arguments of the call that is running. */
  List<Origin> arguments() {
    List<Origin> operands = operands();
    return instruction().getOpcode() == INVOKESTATIC
        ? operands
        : operands.subList(1, operands.size());
  }

  /** Whether the method has tested one of these parameters for null. */
  boolean testedReference(long parameters) {
    for (int index = conditionsPassed.nextSetBit(0);
        index >= 0;
        index = conditionsPassed.nextSetBit(index + 1)) {
      AbstractInsnNode condition = method.instructions.get(index);
      int opcode = condition.getOpcode();
      if ((opcode == IFNULL || opcode == IFNONNULL)
          && (operands(index).get(0).bare() & parameters) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether one of these numbers was singled out, or passed a check that refuses other calls. */
  boolean admitted(long parameters) {
    for (int index = 0; index < frames.length; index++) {
      AbstractInsnNode instruction = method.instructions.get(index);
      boolean check =
          instruction instanceof JumpInsnNode jump
                  && conditionsPassed.get(index)
                  && (foundEqual(jump, index)
                      || !seeksOneValue(jump, index)
                          && (refuses(jump.label) || refuses(jump.getNext())))
              || index < at
                  && instruction instanceof MethodInsnNode call
                  && CHECKING.matcher(call.name).matches();
      if (check
          && !relatesArguments(index)
          && operands(index).stream().anyMatch(operand -> (operand.numbers() & parameters) != 0)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the method asks for the length of something that came from these parameters.
   *
   * @param inner whether it must be a part of one, such as a row of a matrix
   */
  boolean measures(long parameters, boolean inner) {
    for (int index = 0; index < frames.length; index++) {
      AbstractInsnNode instruction = method.instructions.get(index);
      boolean length =
          instruction.getOpcode() == ARRAYLENGTH
              || instruction instanceof MethodInsnNode call && LENGTHS.contains(call.name);
      if (length
          && operands(index).stream()
              .anyMatch(
                  operand ->
                      (operand.objects() & parameters) != 0 && !(inner && operand.bare() != 0))) {
        return true;
      }
    }
    return false;
  }

  /** That one argument is below another says nothing of where either may lie. */
  private boolean relatesArguments(int index) {
    List<Origin> operands = operands(index);
    return method.instructions.get(index) instanceof JumpInsnNode
        && operands.stream().allMatch(operand -> operand.numbers() != 0 && operand.objects() == 0)
        && Long.bitCount(
                operands.stream()
                    .mapToLong(Origin::numbers)
                    .reduce(0, (first, second) -> first | second))
            > 1;
  }

  /** A test for one special value admits none of the others. */
  private boolean seeksOneValue(JumpInsnNode jump, int index) {
    int opcode = jump.getOpcode();
    // A boolean that some call gave for the number is tested with the same instructions.
    return (opcode == IFEQ || opcode == IFNE || opcode == IF_ICMPEQ || opcode == IF_ICMPNE)
        && (jump.getPrevious().getOpcode() == LCMP
            || operands(index).stream().anyMatch(operand -> operand.bare() != 0));
  }

  private boolean foundEqual(JumpInsnNode jump, int index) {
    int opcode = jump.getOpcode();
    boolean equal =
        opcode == IF_ICMPEQ || opcode == IFEQ
            ? jumpsTaken.get(index)
            : (opcode == IF_ICMPNE || opcode == IFNE) && jumpsNotTaken.get(index);

    return equal && seeksOneValue(jump, index);
  }

  /** Whether straight code from here throws, or returns a constant or nothing. */
  private static boolean refuses(@Nullable AbstractInsnNode first) {
    boolean idle = true;
    for (AbstractInsnNode next = first;
        next != null && !(next instanceof JumpInsnNode);
        next = next.getNext()) {
      int opcode = next.getOpcode();
      if (opcode == ATHROW || opcode >= IRETURN && opcode <= RETURN) {
        return idle || opcode == ATHROW;
      }
      idle &= opcode <= LDC || opcode == GETSTATIC;
    }
    return false;
  }

  private List<Origin> operands(int index) {
    Frame<@Nullable Origin> frame = frames[index];
    List<Origin> operands = new ArrayList<>();
    for (int i = frame == null ? 0 : operandCount(method.instructions.get(index));
        frame != null && i > 0;
        i--) {
      operands.add(Objects.requireNonNull(frame.getStack(frame.getStackSize() - i)));
    }
    return operands;
  }

  private static int operandCount(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode call) {
      return Type.getArgumentCount(call.desc) + (opcode == INVOKESTATIC ? 0 : 1);
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      return array.dims;
    } else if (opcode >= IASTORE && opcode <= SASTORE) {
      return 3;
    }
    boolean two =
        opcode >= IALOAD && opcode <= SALOAD
            || opcode >= IDIV && opcode <= LREM
            || opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE
            || opcode == PUTFIELD;
    return two ? 2 : 1;
  }
}
