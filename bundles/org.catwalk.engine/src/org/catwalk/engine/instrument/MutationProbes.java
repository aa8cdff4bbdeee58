package org.catwalk.engine.instrument;

import java.util.List;
import org.catwalk.engine.probe.Mutants;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Builds the usual slips into one method, each behind a switch. It adds no branch to the method.
 */
final class MutationProbes implements Opcodes {
  private static final String MUTANTS = Type.getInternalName(Mutants.class);
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String TYPES = "IJFD";

  private final ClassNode owner;
  private final MethodNode method;
  private final List<SearchProbes.Mutant> mutants;
  private int line;

  MutationProbes(ClassNode owner, MethodNode method, List<SearchProbes.Mutant> mutants) {
    this.owner = owner;
    this.method = method;
    this.mutants = mutants;
  }

  /** Must see every instruction, in order. */
  void insert(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    InsnList code = method.instructions;
    if (instruction instanceof LineNumberNode number) {
      line = number.line;
    } else if (instruction instanceof JumpInsnNode jump
        && isProbe(jump.getPrevious())
        && opcode != GOTO) {
      code.insertBefore(jump, condition(opcode));
      jump.setOpcode(opcode == IF_ACMPNE || opcode == IFNONNULL ? IFEQ : IFNE);
    } else if (opcode >= IADD && opcode <= DREM || opcode >= ISHL && opcode <= LXOR) {
      int type = opcode <= DREM ? (opcode - IADD) % 4 : (opcode - ISHL) % 2;
      char left = TYPES.charAt(type);
      char right = opcode >= ISHL && opcode <= LUSHR ? 'I' : left;
      code.insertBefore(
          instruction,
          call(
              new ProbeCall().push(opcode - type),
              "other operator",
              "compute",
              "(" + left + right + "II)" + left));
      code.remove(instruction);
    } else if (opcode >= INEG && opcode <= DNEG) {
      int type = opcode - INEG;
      code.insert(
          instruction,
          choose(new ProbeCall().op(type % 2 == 0 ? DUP : DUP2).op(opcode), "no negation", type));
    } else if (instruction instanceof IincInsnNode step) {
      code.insertBefore(step, new VarInsnNode(ILOAD, step.var));
      code.insertBefore(
          step, choose(new ProbeCall().push(step.incr).push(-step.incr), "opposite step", 0));
      code.insertBefore(step, new InsnNode(IADD));
      code.set(step, new VarInsnNode(ISTORE, step.var));
    } else if (opcode >= IRETURN && opcode <= ARETURN) {
      code.insertBefore(instruction, result(instruction, opcode));
    } else if (instruction instanceof MethodInsnNode call && isRemovable(call)) {
      code.set(call, skippable(call));
    }
  }

  private InsnList condition(int opcode) {
    if (opcode >= IF_ACMPEQ) {
      return call(
          opcode >= IFNULL ? new ProbeCall().op(ACONST_NULL) : new ProbeCall(),
          "negated condition",
          "same",
          "(" + OBJECT + OBJECT + "I)Z");
    }
    int onTwo = opcode < IF_ICMPEQ ? opcode + (IF_ICMPEQ - IFEQ) : opcode;
    ProbeCall operands = onTwo == opcode ? new ProbeCall() : new ProbeCall().push(0);
    InsnList probe = call(operands.push(onTwo), "negated condition", "jumps", "(IIII)Z");
    if (onTwo >= IF_ICMPLT) {
      add("moved boundary");
    }
    return probe;
  }

  private InsnList result(AbstractInsnNode instruction, int opcode) {
    Type type = Type.getReturnType(method.desc);
    // Where the result is a constant, giving that constant is no fault.
    AbstractInsnNode source = instruction.getPrevious();
    int constant = source == null ? NOP : source.getOpcode();
    if (constant == ACONST_NULL) {
      return new InsnList();
    } else if (opcode == ARETURN) {
      InsnList probe =
          call(
              new ProbeCall().push(type.getInternalName()),
              "empty result",
              "empty",
              "(" + OBJECT + "Ljava/lang/String;I)" + OBJECT);
      // A cast needs access to its class, which a return does not.
      probe.add(new TypeInsnNode(CHECKCAST, type.getInternalName()));
      return probe;
    }
    int zero = new int[] {ICONST_0, LCONST_0, FCONST_0, DCONST_0}[opcode - IRETURN];
    InsnList probe =
        constant == zero
            ? new InsnList()
            : choose(new ProbeCall().op(zero), "zero result", opcode - IRETURN);
    if (type == Type.BOOLEAN_TYPE && constant != ICONST_1) {
      probe.add(choose(new ProbeCall().op(ICONST_1), "true result", 0));
    }
    return probe;
  }

  private boolean isRemovable(MethodInsnNode call) {
    return call.desc.endsWith(")V")
        && !call.name.equals("<init>")
        && !call.owner.startsWith("org/catwalk/engine/")
        && !call.owner.matches(".*(Logger|/Log|/PrintStream)")
        && (owner.access & ACC_INTERFACE) == 0;
  }

  /** Moves the call into a method of its own, which may branch. */
  private MethodInsnNode skippable(MethodInsnNode call) {
    String receiver = call.getOpcode() == INVOKESPECIAL ? owner.name : call.owner;
    String descriptor =
        call.getOpcode() == INVOKESTATIC
            ? call.desc
            : "(" + Type.getObjectType(receiver) + call.desc.substring(1);
    MethodNode wrapper =
        new MethodNode(
            ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC,
            "mutant$" + mutants.size(),
            descriptor,
            null,
            null);
    LabelNode skip = new LabelNode();
    wrapper.instructions.add(
        call(new ProbeCall().op(ICONST_1), "no call of " + call.name, "on", "(ZI)Z"));
    wrapper.instructions.add(new JumpInsnNode(IFNE, skip));
    int slot = 0;
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      wrapper.visitVarInsn(parameter.getOpcode(ILOAD), slot);
      slot += parameter.getSize();
    }
    call.accept(wrapper);
    wrapper.instructions.add(skip);
    if ((owner.version & 0xFFFF) >= V1_6) {
      wrapper.visitFrame(F_SAME, 0, null, 0, null);
    }
    wrapper.visitInsn(RETURN);
    owner.methods.add(wrapper);
    return new MethodInsnNode(INVOKESTATIC, owner.name, wrapper.name, descriptor, false);
  }

  /** A condition without a probe is the compiler's own. */
  private static boolean isProbe(@Nullable AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call && call.owner.equals(ProbeCall.OWNER);
  }

  private InsnList choose(ProbeCall operands, String change, int type) {
    char letter = TYPES.charAt(type);
    return call(operands, change, "choose", "(" + letter + letter + "I)" + letter);
  }

  private InsnList call(ProbeCall operands, String change, String name, String descriptor) {
    return operands.push(add(change)).call(MUTANTS, name, descriptor);
  }

  private int add(String change) {
    mutants.add(new SearchProbes.Mutant(Code.of(owner, method), line, change));
    return mutants.size() - 1;
  }
}
