package org.catwalk.engine.instrument;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Builds the instructions that call one method of {@link Probe}. */
final class ProbeCall {
  static final String OWNER = "org/catwalk/engine/probe/Probe";

  private final InsnList instructions = new InsnList();

  ProbeCall op(int opcode) {
    instructions.add(new InsnNode(opcode));
    return this;
  }

  ProbeCall push(int number) {
    boolean small = number == (short) number;
    instructions.add(small ? new IntInsnNode(Opcodes.SIPUSH, number) : new LdcInsnNode(number));
    return this;
  }

  ProbeCall push(String text) {
    instructions.add(new LdcInsnNode(text));
    return this;
  }

  InsnList call(String name, String descriptor) {
    return call(OWNER, name, descriptor);
  }

  InsnList call(String owner, String name, String descriptor) {
    instructions.add(new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false));
    return instructions;
  }
}
