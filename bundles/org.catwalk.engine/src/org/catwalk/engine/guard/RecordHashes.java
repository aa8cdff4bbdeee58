package org.catwalk.engine.guard;

import java.util.Map;
import org.catwalk.engine.hooks.HashHooks;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Spells out a record's hashCode(), which the JDK would link to the real hash of an array. */
final class RecordHashes {
  private static final Map<String, String> WRAPPERS =
      Map.of("Z", "Boolean", "J", "Long", "F", "Float", "D", "Double");

  private RecordHashes() {}

  static boolean isHashCode(InvokeDynamicInsnNode dynamic) {
    return dynamic.name.equals("hashCode")
        && dynamic.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
  }

  /** Takes the record from the stack, and leaves the same hash as the JDK's formula gives. */
  static InsnList spelledOut(InvokeDynamicInsnNode dynamic) {
    InsnList code = new InsnList();
    code.add(new InsnNode(Opcodes.ICONST_0));
    for (Object argument : dynamic.bsmArgs) {
      if (argument instanceof Handle field) {
        code.add(new IntInsnNode(Opcodes.BIPUSH, 31));
        code.add(new InsnNode(Opcodes.IMUL));
        code.add(new InsnNode(Opcodes.SWAP));
        code.add(new InsnNode(Opcodes.DUP_X1));
        code.add(
            new FieldInsnNode(
                Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc()));
        hash(field.getDesc(), code);
        code.add(new InsnNode(Opcodes.IADD));
      }
    }
    code.add(new InsnNode(Opcodes.SWAP));
    code.add(new InsnNode(Opcodes.POP));
    return code;
  }

  /** An int, or anything narrower, is its own hash. */
  private static void hash(String type, InsnList code) {
    if (WRAPPERS.containsKey(type)) {
      String wrapper = "java/lang/" + WRAPPERS.get(type);
      code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, wrapper, "hashCode", "(" + type + ")I"));
    } else if (type.length() > 1) {
      String hooks = Type.getInternalName(HashHooks.class);
      code.add(
          new MethodInsnNode(Opcodes.INVOKESTATIC, hooks, "hashOrZero", "(Ljava/lang/Object;)I"));
    }
  }
}
