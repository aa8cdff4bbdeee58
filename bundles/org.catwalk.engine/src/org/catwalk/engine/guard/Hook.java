package org.catwalk.engine.guard;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A call of a static method in the hooks package. */
record Hook(String owner, String name, String descriptor, List<Operand> operands) {
  /** The method must be the only public one of its name. */
  static Hook of(Class<?> hooks, String name, Operand... operands) {
    for (Method method : hooks.getDeclaredMethods()) {
      if (method.getName().equals(name) && Modifier.isPublic(method.getModifiers())) {
        return new Hook(
            Type.getInternalName(hooks), name, Type.getMethodDescriptor(method), List.of(operands));
      }
    }
    throw new IllegalArgumentException("No hook " + name + " in " + hooks);
  }

  InsnList call(String patched, MethodNode method) {
    InsnList code = new InsnList();
    for (Operand operand : operands) {
      operand.load(patched, method, code);
    }
    code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor));
    return code;
  }
}
