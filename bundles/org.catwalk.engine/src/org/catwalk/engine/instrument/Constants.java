package org.catwalk.engine.instrument;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.sequence.Literals;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the strings and numbers in a method that are worth trying as inputs. */
public final class Constants {
  private static final int MOST = 64;

  private Constants() {}

  /** The binary names of the classes that the code tests objects for, casts them to, or names. */
  public static List<String> classes(ClassNode owner) {
    List<String> names = new ArrayList<>();
    for (MethodNode method : owner.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof TypeInsnNode test && test.getOpcode() >= Opcodes.CHECKCAST) {
          names.add(test.desc.replace('/', '.'));
        } else if (instruction instanceof LdcInsnNode load
            && load.cst instanceof Type type
            && type.getSort() != Type.METHOD) {
          names.add(type.getInternalName().replace('/', '.'));
        }
      }
    }
    return names;
  }

  public static List<Object> of(MethodNode method) {
    Set<Object> constants = new LinkedHashSet<>();
    boolean inException = false;
    for (AbstractInsnNode instruction : method.instructions) {
      int opcode = instruction.getOpcode();
      // What goes into an exception's message is prose.
      if (opcode == Opcodes.NEW && instruction instanceof TypeInsnNode made) {
        inException |= made.desc.endsWith("Exception") || made.desc.endsWith("Error");
      } else if (opcode == Opcodes.ATHROW || instruction instanceof JumpInsnNode) {
        inException = false;
      } else if (inException || constants.size() == MOST) {
        continue;
      } else if (instruction instanceof LdcInsnNode load && Literals.exists(load.cst)) {
        constants.add(load.cst);
      } else if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
        constants.add(push.operand);
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.startsWith("java/lang/")) {
        if (call.name.equals("isNaN") || call.name.equals("isFinite")) {
          constants.add(Double.NaN);
        } else if (call.name.equals("isInfinite")) {
          constants.add(Double.POSITIVE_INFINITY);
        }
      }
    }
    return List.copyOf(constants);
  }
}
