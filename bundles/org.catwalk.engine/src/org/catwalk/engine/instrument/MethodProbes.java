package org.catwalk.engine.instrument;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Inserts the probes of one method. */
final class MethodProbes implements Opcodes {
  private static final Set<String> LEAF_TYPES =
      Set.of("Z", "B", "C", "S", "I", "J", "F", "D", "Ljava/lang/String;");

  private static final Set<String> PRESIZED =
      Set.of(
          "ArrayList",
          "ArrayDeque",
          "Vector",
          "PriorityQueue",
          "ArrayBlockingQueue",
          "HashMap",
          "HashSet",
          "LinkedHashMap",
          "LinkedHashSet",
          "StringBuilder",
          "StringBuffer",
          "ByteArrayOutputStream");
  private static final Set<String> ALLOCATING =
      Set.of("copyOf", "newInstance", "allocate", "ensureCapacity", "repeat");

  private static final Set<String> SCALING =
      Set.of(
          "pow",
          "shiftLeft",
          "shiftRight",
          "setBit",
          "flipBit",
          "setScale",
          "movePointLeft",
          "movePointRight",
          "scaleByPowerOfTen");

  private final Points points;
  private final ClassNode owner;
  private final MethodNode method;
  private final InsnList instructions;
  private final Code code;
  private final boolean initialiser;
  private final boolean longRun;

  MethodProbes(Points points, ClassNode owner, MethodNode method, boolean longRun) {
    this.longRun = longRun;
    this.points = points;
    this.owner = owner;
    this.method = method;
    instructions = method.instructions;
    code = Code.of(owner, method);
    initialiser = method.name.equals("<clinit>");
  }

  /** Inserts all probes or, if not {@code all}, those for initialisers and lambdas alone. */
  void insert(boolean all) {
    // The Eclipse compiler builds its tables for switches on enums in these.
    boolean probed = all && !method.name.startsWith("$SWITCH_TABLE$");
    List<Object> constants = probed ? Constants.of(method) : List.of();
    BranchProbes branches = new BranchProbes(points, owner, method);
    Set<AbstractInsnNode> labelsPassed = new HashSet<>();
    AbstractInsnNode[] compiled = instructions.toArray();
    int line = 0;
    for (int index = 0; index < compiled.length; index++) {
      AbstractInsnNode instruction = compiled[index];
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
      } else if (instruction instanceof LabelNode) {
        labelsPassed.add(instruction);
      } else if (instruction instanceof InvokeDynamicInsnNode site
          && site.bsm.getOwner().endsWith("/LambdaMetafactory")) {
        int probe =
            points.add(
                new Point.Lambda(code.className() + '.' + method.name + method.desc + index));
        instructions.insert(
            site, new ProbeCall().op(DUP).push(probe).call("lambda", "(Ljava/lang/Object;I)V"));
      } else if (initialiser && instruction.getOpcode() == RETURN) {
        instructions.insertBefore(instruction, new ProbeCall().call("initialised", "()V"));
      } else if (probed) {
        if (instruction instanceof JumpInsnNode jump && labelsPassed.contains(jump.label)) {
          before(jump, "loop", new Point.Loop(code.at(Math.min(line, Code.line(jump.label)))));
        }
        if (!initialiser) {
          watch(
              instruction,
              new Point.Site(
                  code,
                  index,
                  line,
                  instruction instanceof MethodInsnNode call && call.name.equals("<init>")),
              index > 0 && isThis(compiled[index - 1]));
        }
        branches.insert(instruction, index, line);
      }
    }
    if (initialiser) {
      instructions.insert(
          new ProbeCall().push(code.className()).call("initialising", "(Ljava/lang/String;)V"));
    } else if (probed) {
      instructions.insert(
          new ProbeCall().push(points.add(new Point.Entry(code, constants))).call("enter", "(I)V"));
    }
  }

  private void watch(AbstractInsnNode instruction, Point.Site site, boolean afterThis) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode field
        && (opcode == GETSTATIC || opcode == PUTSTATIC)) {
      if (mayBeState(field)) {
        int probe = points.staticField(field.owner.replace('/', '.'), field.name);
        instructions.insertBefore(field, new ProbeCall().push(probe).call("touch", "(I)V"));
      }
    } else if (canThrow(opcode) && !(opcode == GETFIELD && afterThis)) {
      before(instruction, "at", site);
      if (longRun) {
        instructions.insertBefore(instruction, FailureProbes.before(instruction));
      }
      if (opcode == NEWARRAY
          || opcode == ANEWARRAY
          || instruction instanceof MethodInsnNode call && allocates(call)) {
        instructions.insertBefore(instruction, new ProbeCall().op(DUP).call("allocate", "(I)V"));
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.startsWith("java/math/Big")) {
        watchDigits(call);
      }
    }
  }

  /** Arithmetic on millions of digits takes minutes in the JDK, where nothing can stop it. */
  private void watchDigits(MethodInsnNode call) {
    if (SCALING.contains(call.name) && call.desc.startsWith("(I")) {
      ProbeCall exponent =
          call.desc.startsWith("(I)") ? new ProbeCall().op(DUP) : new ProbeCall().op(DUP2).op(POP);
      instructions.insertBefore(call, exponent.call("digits", "(I)V"));
    }
    if (call.desc.matches(".*\\)Ljava/math/Big\\w+;")) {
      instructions.insert(call, new ProbeCall().op(DUP).call("number", "(Ljava/lang/Object;)V"));
    }
  }

  private void before(AbstractInsnNode instruction, String probe, Point point) {
    instructions.insertBefore(
        instruction, new ProbeCall().push(points.add(point)).call(probe, "(I)V"));
  }

  private boolean isThis(AbstractInsnNode instruction) {
    return (method.access & ACC_STATIC) == 0
        && instruction instanceof VarInsnNode load
        && load.getOpcode() == ALOAD
        && load.var == 0;
  }

  private boolean mayBeState(FieldInsnNode use) {
    if (use.owner.startsWith("java/") || use.name.startsWith("$") && !use.name.equals("$VALUES")) {
      return false;
    }
    if (use.owner.equals(owner.name) && LEAF_TYPES.contains(use.desc)) {
      for (FieldNode field : owner.fields) {
        if (field.name.equals(use.name)) {
          return (field.access & ACC_FINAL) == 0;
        }
      }
    }
    return true;
  }

  /** Whether the JDK makes an array as long as the call's last argument. */
  private static boolean allocates(MethodInsnNode call) {
    if (!call.owner.startsWith("java/") || !call.desc.contains("I)") || call.desc.contains("[I)")) {
      return false;
    }
    return call.name.equals("<init>")
        ? call.desc.equals("(I)V")
            && PRESIZED.contains(call.owner.substring(call.owner.lastIndexOf('/') + 1))
        : ALLOCATING.contains(call.name);
  }

  private static boolean canThrow(int opcode) {
    return opcode >= IALOAD && opcode <= SALOAD
        || opcode >= IASTORE && opcode <= SASTORE
        || opcode >= GETFIELD && opcode <= INVOKEINTERFACE
        || opcode >= NEWARRAY && opcode <= CHECKCAST
        || opcode == IDIV
        || opcode == LDIV
        || opcode == IREM
        || opcode == LREM
        || opcode == MONITORENTER
        || opcode == MULTIANEWARRAY;
  }
}
