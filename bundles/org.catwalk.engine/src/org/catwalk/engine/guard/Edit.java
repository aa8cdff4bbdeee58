package org.catwalk.engine.guard;

import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A change to the code of one JDK method. */
sealed interface Edit {
  /** False when the method has no place for this edit. */
  boolean apply(String owner, MethodNode method);

  /** Calls a hook first. */
  record Before(Hook hook) implements Edit {
    @Override
    public boolean apply(String owner, MethodNode method) {
      method.instructions.insert(hook.call(owner, method));
      return true;
    }
  }

  /** Calls a hook last. It takes the result, if there is one, and gives another. */
  record After(Hook hook) implements Edit {
    @Override
    public boolean apply(String owner, MethodNode method) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction.getOpcode() >= Opcodes.IRETURN
            && instruction.getOpcode() <= Opcodes.RETURN) {
          method.instructions.insertBefore(instruction, hook.call(owner, method));
        }
      }
      return true;
    }
  }

  /** Passes what the method gets from a method or field of this name through a hook. */
  record Filter(String member, Hook hook) implements Edit {
    @Override
    public boolean apply(String owner, MethodNode method) {
      boolean found = false;
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call && call.name.equals(member)
            || instruction instanceof FieldInsnNode read && read.name.equals(member)) {
          method.instructions.insert(instruction, hook.call(owner, method));
          found = true;
        }
      }
      return found;
    }
  }

  /** When one hook says so, returns at once: another hook's result, or else the receiver. */
  record Instead(Hook condition, @Nullable Hook result) implements Edit {
    @Override
    public boolean apply(String owner, MethodNode method) {
      LabelNode original = new LabelNode();
      InsnList code = condition.call(owner, method);
      code.add(new JumpInsnNode(Opcodes.IFEQ, original));
      Hook answer = result;
      if (answer == null) {
        Operand.THIS.load(owner, method, code);
      } else {
        code.add(answer.call(owner, method));
      }
      code.add(new InsnNode(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN)));
      code.add(original);
      code.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
      // The method may begin with a frame of its own, and two cannot share an offset.
      code.add(new InsnNode(Opcodes.NOP));
      method.instructions.insert(code);
      return true;
    }
  }
}
