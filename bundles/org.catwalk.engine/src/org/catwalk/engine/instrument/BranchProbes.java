package org.catwalk.engine.instrument;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.catwalk.engine.probe.Cases;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Inserts the probes that see which way a method's conditions go, and what they compare. */
final class BranchProbes implements Opcodes {
  private static final String TWO_OBJECTS = "(Ljava/lang/Object;Ljava/lang/Object;I)V";
  private static final Set<String> COMPARING =
      Set.of(
          "equals",
          "equalsIgnoreCase",
          "contentEquals",
          "compareTo",
          "compareToIgnoreCase",
          "startsWith",
          "endsWith",
          "contains",
          "containsKey",
          "get",
          "indexOf",
          "lastIndexOf",
          "remove");

  private final Points points;
  private final InsnList instructions;
  private final Code code;
  private final boolean generated;
  private int line;

  /** What an assert statement branches on is not the user's to cover. */
  private boolean assertionSwitch;

  /** The int that an instruction such as LCMP leaves says nothing about inputs. */
  private boolean compared;

  /** A switch on a string first switches on its hash, and only then on the case that it found. */
  private boolean hashed;

  private final Set<AbstractInsnNode> stringCases = new HashSet<>();
  private boolean inStringCase;

  BranchProbes(Points points, ClassNode owner, MethodNode method) {
    this.points = points;
    instructions = method.instructions;
    code = Code.of(owner, method);
    generated = Generated.byCompiler(owner, method);
  }

  /** Must see every instruction, in order. */
  void insert(AbstractInsnNode instruction, int index, int instructionLine) {

    line = instructionLine;
    int opcode = instruction.getOpcode();
    if (opcode >= LCMP && opcode <= DCMPG) {
      replaceComparison(instruction);
    } else if (instruction instanceof JumpInsnNode
        && opcode != GOTO
        && opcode != JSR
        && !assertionSwitch) {
      instructions.insertBefore(instruction, condition(instruction, index));
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      select(
          lookup,
          lookup.keys.stream().mapToInt(Integer::intValue).toArray(),
          lookup.labels,
          lookup.dflt,
          index);
    } else if (instruction instanceof TableSwitchInsnNode table) {
      select(
          table,
          IntStream.rangeClosed(table.min, table.max).toArray(),
          table.labels,
          table.dflt,
          index);
    } else if (instruction instanceof MethodInsnNode call && comparesTwoObjects(call)) {
      instructions.insertBefore(
          call, new ProbeCall().op(DUP2).push(anonymous()).call("objects", TWO_OBJECTS));
    }
    compared = opcode >= LCMP && opcode <= DCMPG;
    hashed =
        instruction instanceof MethodInsnNode call
            && call.owner.equals("java/lang/String")
            && call.name.equals("hashCode");
    inStringCase =
        stringCases.contains(instruction) || inStringCase && !(instruction instanceof JumpInsnNode);
    assertionSwitch =
        instruction instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled")
            || instruction instanceof MethodInsnNode call
                && call.name.equals("desiredAssertionStatus");
  }

  private InsnList condition(AbstractInsnNode jump, int index) {
    int opcode = jump.getOpcode();
    boolean hidden = isStringCase(jump);
    int probe = branch(index, false, hidden);
    branch(index, true, hidden);
    ProbeCall call = new ProbeCall();
    if (opcode == IFNULL || opcode == IFNONNULL) {
      return call.op(DUP).push(probe).call("ifNull", "(Ljava/lang/Object;I)V");
    } else if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE) {
      return call.op(DUP2).push(probe).call("ifSame", TWO_OBJECTS);
    } else if (opcode >= IF_ICMPEQ) {
      return call.op(DUP2).push(opcode).push(probe).call("ifInts", "(IIII)V");
    }
    return call.op(DUP).push(opcode).push(probe).call(compared ? "ifSign" : "ifZero", "(III)V");
  }

  private void replaceComparison(AbstractInsnNode comparison) {
    int opcode = comparison.getOpcode();
    ProbeCall call = new ProbeCall();
    if (opcode != LCMP) {
      call.push(opcode == FCMPL || opcode == DCMPL ? -1 : 1);
    }
    call.push(anonymous());
    instructions.insertBefore(
        comparison,
        opcode == LCMP
            ? call.call("longs", "(JJI)I")
            : opcode < DCMPL ? call.call("floats", "(FFII)I") : call.call("doubles", "(DDII)I"));
    instructions.remove(comparison);
  }

  private void select(
      AbstractInsnNode instruction,
      int[] keys,
      List<LabelNode> labels,
      LabelNode otherwise,
      int index) {
    Map<LabelNode, Integer> probes = new HashMap<>();
    if (hashed) {
      labels.forEach(label -> stringCases.add(Code.next(label)));
    }
    int[] branches = new int[keys.length + 1];
    for (int i = 0; i <= keys.length; i++) {
      branches[i] =
          probes.computeIfAbsent(
              i < keys.length ? labels.get(i) : otherwise,
              label ->
                  branch(index, true, hashed || label == otherwise && isImpossible(otherwise)));
    }
    int probe = points.add(new Point.Switch(new Cases(keys, branches)));
    instructions.insertBefore(
        instruction, new ProbeCall().op(DUP).push(probe).call("select", "(II)V"));
  }

  private static boolean comparesTwoObjects(MethodInsnNode call) {
    if (!COMPARING.contains(call.name) || call.getOpcode() == INVOKESPECIAL) {
      return false;
    }
    Type[] parameters = Type.getArgumentTypes(call.desc);
    return parameters.length == (call.getOpcode() == INVOKESTATIC ? 2 : 1)
        && parameters[0].getSort() == Type.OBJECT
        && parameters[parameters.length - 1].getSort() == Type.OBJECT;
  }

  /** The test with which the compiler tells apart strings of one hash. */
  private boolean isStringCase(AbstractInsnNode jump) {

    return inStringCase
        && jump.getPrevious() instanceof MethodInsnNode call
        && call.name.equals("equals");
  }

  /** The default that the compiler gives a switch which has every case. */
  private static boolean isImpossible(LabelNode label) {
    return Code.next(label) instanceof TypeInsnNode made
        && made.desc.matches("java/lang/(IncompatibleClassChangeError|MatchException)");
  }

  private int branch(int index, boolean jumps, boolean hidden) {
    return generated || hidden
        ? anonymous()
        : points.add(new Point.Branch(code, index, line, jumps));
  }

  private int anonymous() {
    return points.add(new Point.Anonymous());
  }
}
