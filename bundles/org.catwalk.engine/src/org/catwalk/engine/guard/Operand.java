package org.catwalk.engine.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A value that a patched method hands to its hook. */
sealed interface Operand {
  Operand THIS = new Self();

  void load(String owner, MethodNode method, InsnList code);

  static Operand parameter(int index) {
    return new Parameter(index);
  }

  static Operand field(String name, String type) {
    return new Field(name, "L" + type + ";");
  }

  static Operand text(String text) {
    return new Text(text);
  }

  /** The receiver. */
  record Self() implements Operand {
    @Override
    public void load(String owner, MethodNode method, InsnList code) {
      code.add(new VarInsnNode(Opcodes.ALOAD, 0));
    }
  }

  /** A parameter, counted from 0 without the receiver. */
  record Parameter(int index) implements Operand {
    @Override
    public void load(String owner, MethodNode method, InsnList code) {
      Type[] types = Type.getArgumentTypes(method.desc);
      int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
      for (int i = 0; i < index; i++) {
        slot += types[i].getSize();
      }
      code.add(new VarInsnNode(types[index].getOpcode(Opcodes.ILOAD), slot));
    }
  }

  /** A field of the receiver. */
  record Field(String name, String descriptor) implements Operand {
    @Override
    public void load(String owner, MethodNode method, InsnList code) {
      THIS.load(owner, method, code);
      code.add(new FieldInsnNode(Opcodes.GETFIELD, owner, name, descriptor));
    }
  }

  /** A constant. */
  record Text(String text) implements Operand {
    @Override
    public void load(String owner, MethodNode method, InsnList code) {
      code.add(new LdcInsnNode(text));
    }
  }
}
