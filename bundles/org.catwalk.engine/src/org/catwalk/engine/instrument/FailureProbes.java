package org.catwalk.engine.instrument;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Probes that throw what the next instruction is about to. Optimised code falls back to the
 * interpreter for each exception that the JVM itself raises, at a hundred times the cost.
 */
final class FailureProbes implements Opcodes {
  private static final String INDEX = "(Ljava/lang/Object;I)V";
  private static final String OBJECT = "(Ljava/lang/Object;)V";

  private FailureProbes() {}

  /** Each copies the operands that matter to the top of the stack. Empty for other instructions. */
  static InsnList before(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    ProbeCall probe = new ProbeCall();
    if (opcode >= IALOAD && opcode <= SALOAD) {
      return probe.op(DUP2).call("index", INDEX);
    } else if (opcode == LASTORE || opcode == DASTORE) {
      return probe.op(DUP2_X2).op(POP2).op(DUP2_X2).call("index", INDEX);
    } else if (opcode >= IASTORE && opcode <= SASTORE) {
      return probe.op(DUP_X2).op(POP).op(DUP2_X1).call("index", INDEX);
    } else if (opcode == IDIV || opcode == IREM) {
      return probe.op(DUP).op(I2L).call("divisor", "(J)V");
    } else if (opcode == LDIV || opcode == LREM) {
      return probe.op(DUP2).call("divisor", "(J)V");
    }
    int slotsAbove = opcode == GETFIELD || opcode == ARRAYLENGTH ? 0 : -1;
    if (instruction instanceof MethodInsnNode call
        && (opcode == INVOKEVIRTUAL || opcode == INVOKEINTERFACE)) {
      slotsAbove = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - 1;
    }
    return switch (slotsAbove) {
      case 0 -> probe.op(DUP).call("receiver", OBJECT);
      case 1 -> probe.op(DUP2).op(POP).call("receiver", OBJECT);
      case 2 -> probe.op(DUP2_X1).op(POP2).op(DUP_X2).call("receiver", OBJECT);
      default -> new InsnList();
    };
  }
}
