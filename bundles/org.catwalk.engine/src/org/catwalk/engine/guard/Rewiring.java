package org.catwalk.engine.guard;

import java.util.HashMap;
import java.util.Map;
import org.catwalk.engine.hooks.ClockHooks;
import org.catwalk.engine.hooks.HashHooks;
import org.catwalk.engine.hooks.MachineHooks;
import org.catwalk.engine.hooks.ProcessHooks;
import org.catwalk.engine.hooks.RandomHooks;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Redirects a class's own reads of the clock, randomness and identity hashes to the hooks. It adds
 * no branches, so the class's frames stay valid.
 */
public final class Rewiring {
  private static final String OBJECT = "java/lang/Object";
  private static final String THREAD = "java/lang/Thread";
  private static final String SPLITTABLE = "java/util/SplittableRandom";
  private static final String HASHES = Type.getInternalName(HashHooks.class);
  private static final String RANDOM = Type.getInternalName(RandomHooks.class);
  private static final String OBJECT_TO_INT = "(Ljava/lang/Object;)I";

  /** By the owner, name and descriptor of the method that each one replaces. */
  private static final Map<String, Handle> HOOKS = new HashMap<>();

  static {
    String clock = Type.getInternalName(ClockHooks.class);
    String process = Type.getInternalName(ProcessHooks.class);
    String system = "java/lang/System";
    redirect(system, "currentTimeMillis", "()J", clock, "currentTimeMillis");
    redirect(system, "nanoTime", "()J", clock, "nanoTime");
    redirect(system, "identityHashCode", OBJECT_TO_INT, HASHES, "identityHashCode");
    redirect(system, "setOut", "(Ljava/io/PrintStream;)V", process, "keepOutput");
    redirect(system, "setErr", "(Ljava/io/PrintStream;)V", process, "keepOutput");
    redirect(system, "setIn", "(Ljava/io/InputStream;)V", process, "keepInput");
    redirect(THREAD, "sleep", "(J)V", clock, "sleep");
    redirect(THREAD, "sleep", "(JI)V", clock, "sleep");
    redirect(THREAD, "sleep", "(Ljava/time/Duration;)V", clock, "sleep");
    redirect("java/util/Objects", "hashCode", OBJECT_TO_INT, HASHES, "hashOrZero");
    redirect("java/util/Objects", "hash", "([Ljava/lang/Object;)I", HASHES, "hashAll");
    redirect("java/util/Arrays", "hashCode", "([Ljava/lang/Object;)I", HASHES, "hashAll");
    redirect("java/util/UUID", "randomUUID", "()Ljava/util/UUID;", RANDOM, "randomUUID");
    String generator = "java/util/random/RandomGenerator";
    redirect(generator, "getDefault", "()L" + generator + ";", RANDOM, "getDefault");
    String machine = Type.getInternalName(MachineHooks.class);
    String text = "Ljava/lang/String;";
    redirect(system, "getProperty", "(" + text + ")" + text, machine, "getProperty");
    redirect(system, "getProperty", "(" + text + text + ")" + text, machine, "getProperty");
    redirect(system, "getenv", "(" + text + ")" + text, machine, "getenv");
    HOOKS.put(
        "java/lang/Runtime.availableProcessors()I",
        hook(machine, "availableProcessors", "(Ljava/lang/Runtime;)I"));
    String unit = "java/util/concurrent/TimeUnit";
    HOOKS.put(unit + ".sleep(J)V", hook(clock, "sleep", "(L" + unit + ";J)V"));
  }

  private Rewiring() {}

  private static void redirect(
      String owner, String name, String descriptor, String hooks, String hook) {
    HOOKS.put(owner + "." + name + descriptor, hook(hooks, hook, descriptor));
  }

  private static Handle hook(String hooks, String name, String descriptor) {
    return new Handle(Opcodes.H_INVOKESTATIC, hooks, name, descriptor, false);
  }

  public static void apply(ClassNode node) {
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call) {
          rewireCall(node, method.instructions, call);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic
            && dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && dynamic.bsmArgs[1] instanceof Handle target) {
          rewireReference(node, dynamic, target);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic
            && RecordHashes.isHashCode(dynamic)) {
          method.instructions.insertBefore(dynamic, RecordHashes.spelledOut(dynamic));
          method.instructions.remove(dynamic);
        }
      }
    }
    if (OBJECT.equals(node.superName)
        && (node.access & Opcodes.ACC_INTERFACE) == 0
        && !declares(node, "hashCode", "()I")) {
      addHashCode(node);
    }
  }

  private static void rewireCall(ClassNode node, InsnList code, MethodInsnNode call) {
    Handle hook = hookFor(node, call.owner, call.name, call.desc);
    if (hook != null) {
      call.setOpcode(Opcodes.INVOKESTATIC);
      call.owner = hook.getOwner();
      call.name = hook.getName();
      call.desc = hook.getDesc();
      call.itf = false;
    } else if (call.getOpcode() != Opcodes.INVOKESTATIC && isHashCode(call.name, call.desc)) {
      // The call stays, so that a null receiver still fails in the user's own code.
      code.insertBefore(call, new InsnNode(Opcodes.DUP));
      code.insert(
          call, new MethodInsnNode(Opcodes.INVOKESTATIC, HASHES, "hashed", "(L" + OBJECT + ";I)I"));
    } else if (isUnseeded(call.owner, call.name, call.desc)) {
      code.insertBefore(call, new MethodInsnNode(Opcodes.INVOKESTATIC, RANDOM, "draw", "()J"));
      call.desc = "(J)V";
    }
  }

  private static void rewireReference(
      ClassNode node, InvokeDynamicInsnNode dynamic, Handle target) {
    Handle hook = hookFor(node, target.getOwner(), target.getName(), target.getDesc());
    if (hook != null) {
      dynamic.bsmArgs[1] = hook;
    } else if (target.getOwner().equals(OBJECT) && isHashCode(target.getName(), target.getDesc())) {
      dynamic.bsmArgs[1] = hook(HASHES, "hashOf", OBJECT_TO_INT);
      if (Type.getArgumentCount(dynamic.desc) == 1) {
        // What a static method captures must have exactly the type of its parameter.
        dynamic.desc = "(L" + OBJECT + ";)" + Type.getReturnType(dynamic.desc).getDescriptor();
      }
    } else if (isUnseeded(target.getOwner(), target.getName(), target.getDesc())) {
      dynamic.bsmArgs[1] = hook(RANDOM, "newSplittableRandom", "()L" + SPLITTABLE + ";");
    }
  }

  private static @Nullable Handle hookFor(
      ClassNode node, String owner, String name, String descriptor) {
    // In a subclass of Thread, a bare sleep(…) is compiled as a call on the subclass.
    boolean inherited =
        THREAD.equals(node.superName)
            && owner.equals(node.name)
            && !declares(node, name, descriptor);
    String declarer = inherited ? THREAD : owner;
    return declarer.startsWith("java/") ? HOOKS.get(declarer + "." + name + descriptor) : null;
  }

  private static boolean isHashCode(String name, String descriptor) {
    return name.equals("hashCode") && descriptor.equals("()I");
  }

  private static boolean isUnseeded(String owner, String name, String descriptor) {
    return owner.equals(SPLITTABLE) && name.equals("<init>") && descriptor.equals("()V");
  }

  private static boolean declares(ClassNode node, String name, String descriptor) {
    for (MethodNode method : node.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return true;
      }
    }
    return false;
  }

  /** The JDK's own tables call hashCode() too, and only an override reaches those calls. */
  private static void addHashCode(ClassNode node) {
    MethodVisitor method =
        node.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.visitMethodInsn(Opcodes.INVOKESTATIC, HASHES, "identityHashCode", OBJECT_TO_INT, false);
    method.visitInsn(Opcodes.IRETURN);
    method.visitMaxs(1, 1);
  }
}
