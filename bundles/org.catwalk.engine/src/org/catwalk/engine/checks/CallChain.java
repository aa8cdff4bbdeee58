package org.catwalk.engine.checks;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** The user's frames from a failing instruction out to the operation that CatWalk called. */
final class CallChain {
  private final Program program;
  private final Failure failure;
  private final List<Activation> activations = new ArrayList<>();

  /** False when JDK or library code stands between the operation and the failure. */
  private boolean unbroken = true;

  /** What became of some parameters of the innermost method on their way from the operation. */
  record Lineage(boolean fromArgument, boolean checked) {}

  /** The frames go from the innermost, which holds the site, to the outermost. */
  CallChain(Program program, Failure failure, Point.Site site, List<StackTraceElement> frames)
      throws AnalyzerException {
    this.program = program;
    this.failure = failure;
    ClassNode owner = program.parse(site.code().className());
    for (MethodNode method : owner.methods) {
      if (method.name.equals(site.code().name()) && method.desc.equals(site.code().descriptor())) {
        activations.add(activation(owner, method, site.instruction()));
      }
    }
    for (int i = 1; i < frames.size() && unbroken; i++) {
      unbroken = addCaller(frames.get(i), frames.get(i - 1).getMethodName());
    }
  }

  Activation innermost() {
    return activations.get(0);
  }

  /** Whether the operation itself has tested each of these parameters for null. */
  boolean testedAll(long parameters) {
    for (long rest = parameters; rest != 0; rest &= rest - 1) {
      if (!unbroken
          || !activations.get(activations.size() - 1).testedReference(Long.lowestOneBit(rest))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Follows parameters outwards.
   *
   * @param sources picks, from an argument's origin, the caller's parameters to follow
   * @param check whether a frame has checked those of its parameters
   */
  Lineage follow(
      long innermost, ToLongFunction<Origin> sources, BiPredicate<Activation, Long> check) {
    long parameters = innermost;
    boolean checked = false;
    for (int i = 0; parameters != 0; i++) {
      checked |= check.test(activations.get(i), parameters);
      if (i + 1 == activations.size()) {
        // What a callback was handed may well be CatWalk's argument, so it gets the benefit of
        // doubt.
        return new Lineage(!failure.member().parameters().isEmpty(), checked && unbroken);
      }
      List<Origin> arguments = activations.get(i + 1).arguments();
      long outer = 0;
      for (int position = 0; position < arguments.size(); position++) {
        outer |=
            (parameters >>> position & 1) == 0 ? 0 : sources.applyAsLong(arguments.get(position));
      }
      parameters = outer;
    }
    return new Lineage(false, checked);
  }

  private boolean addCaller(StackTraceElement frame, String callee) throws AnalyzerException {
    if (!program.isUsers(frame.getClassName())) {
      return false;
    }
    ClassNode owner = program.parse(frame.getClassName());
    for (MethodNode method : owner.methods) {
      int index = 0;
      int line = -1;
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number) {
          line = number.line;
        } else if (line == frame.getLineNumber()
            && method.name.equals(frame.getMethodName())
            && instruction instanceof MethodInsnNode call
            && call.name.equals(callee)) {
          activations.add(activation(owner, method, index));
          return true;
        }
        index++;
      }
    }
    return false;
  }

  private Activation activation(ClassNode owner, MethodNode method, int at)
      throws AnalyzerException {
    String className = owner.name.replace('/', '.');
    BitSet taken = new BitSet();
    BitSet notTaken = new BitSet();
    for (int probe : failure.hits()) {
      if (program.points().get(probe) instanceof Point.Branch branch
          && branch.code().className().equals(className)
          && branch.code().name().equals(method.name)
          && branch.code().descriptor().equals(method.desc)) {
        (branch.jumps() ? taken : notTaken).set(branch.instruction());
      }
    }
    return new Activation(owner, method, at, taken, notTaken);
  }
}
