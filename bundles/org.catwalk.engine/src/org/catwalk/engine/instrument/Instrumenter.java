package org.catwalk.engine.instrument;

import java.util.HashSet;
import java.util.Set;
import org.catwalk.engine.guard.Rewiring;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites one class file. No probe changes the flow of control, so stack map frames stay valid.
 */
public final class Instrumenter {
  private final Points points = new Points();
  private final boolean longRun;
  private volatile boolean readsStackTraces;

  /** A long run gets further probes, which pay only under the optimising compiler. */
  public Instrumenter(boolean longRun) {
    this.longRun = longRun;
  }

  public Points points() {
    return points;
  }

  /** Whether any class so far looks at stack traces, which must then always be filled in. */
  public boolean readsStackTraces() {
    return readsStackTraces;
  }

  /**
   * The class with its probes.
   *
   * @param users whether it is one of the user's classes; a library gets only the probes that keep
   *     runs repeatable
   */
  public synchronized byte[] instrument(byte[] compiled, boolean users) {
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      ClassNode owner = new ClassNode();
      new ClassReader(compiled).accept(owner, 0);
      for (MethodNode method : owner.methods) {
        readsStackTraces |= readsStackTraces(method);
        if (method.instructions.size() > 0) {
          boolean roomy = !tooLarge.contains(method.name + method.desc);
          new MethodProbes(points, owner, method, longRun).insert(users && roomy);
        }
      }
      Rewiring.apply(owner);
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      owner.accept(writer);
      try {
        return writer.toByteArray();
      } catch (MethodTooLargeException e) {
        if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
          return compiled;
        }
      }
    }
  }

  private static boolean readsStackTraces(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof MethodInsnNode call
          && (call.name.equals("getStackTrace") || call.name.equals("printStackTrace"))) {
        return true;
      }
    }
    return false;
  }
}
