package org.catwalk.engine.observe;

import java.util.regex.Pattern;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.Member;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells from its code that a method changes nothing. When in doubt, it says no. */
public final class Purity implements Opcodes {
  private static final int DEEPEST = 4;

  private static final Pattern CHANGING =
      Pattern.compile(
          "(add|remove|put|poll|pop|push|set|clear|increment|decrement|getAnd|compute|merge|offer|take|read|write|close|flush|delete|insert|sort|reverse|fill|update|next[A-Z]).*");

  private final Program program;

  public Purity(Program program) {
    this.program = program;
  }

  public boolean holds(Member method) {
    Type[] parameters =
        method.parameters().stream()
            .map(name -> Type.getType(program.load(name)))
            .toArray(Type[]::new);
    return holds(
        method.declarer(),
        method.name(),
        Type.getMethodDescriptor(Type.getType(program.load(method.result())), parameters),
        0);
  }

  private boolean holds(String className, String name, String descriptor, int depth) {
    if (!program.isUsers(className)) {
      return !CHANGING.matcher(name).matches();
    }
    ClassNode owner = program.parse(className);
    for (MethodNode method : owner.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return depth == DEEPEST || method.instructions.size() > 0 && holds(method, depth);
      }
    }
    return owner.superName != null
        && holds(owner.superName.replace('/', '.'), name, descriptor, depth);
  }

  private boolean holds(MethodNode method, int depth) {
    boolean makesArray = false;
    for (AbstractInsnNode instruction = method.instructions.getFirst();
        instruction != null;
        instruction = instruction.getNext()) {
      int opcode = instruction.getOpcode();
      makesArray |= opcode == NEWARRAY || opcode == ANEWARRAY;
      if (opcode == PUTFIELD
          || opcode == PUTSTATIC
          || opcode >= IASTORE && opcode <= SASTORE && !makesArray
          || instruction instanceof MethodInsnNode call
              && !call.name.equals("<init>")
              && !call.owner.startsWith("java/math/")
              && !call.owner.startsWith("[")
              && (call.name.equals("next") && method.name.startsWith("next")
                  || !holds(call.owner.replace('/', '.'), call.name, call.desc, depth + 1))) {
        return false;
      }
    }
    return true;
  }
}
