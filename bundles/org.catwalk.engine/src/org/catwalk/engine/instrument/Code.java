package org.catwalk.engine.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.engine.results.Place;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One method of one of the user's classes.
 *
 * @param file its source file, relative to a source root
 */
public record Code(String className, String file, String name, String descriptor) {
  public static Code of(ClassNode owner, MethodNode method) {
    return new Code(owner.name.replace('/', '.'), sourceFile(owner), method.name, method.desc);
  }

  public static String sourceFile(ClassNode owner) {
    int folder = owner.name.lastIndexOf('/') + 1;
    String named = owner.sourceFile;
    String file =
        named != null ? named : owner.name.substring(folder).split("(?<=.)\\$")[0] + ".java";
    return owner.name.substring(0, folder) + file;
  }

  /** The instruction itself, or the first real one after a label. */
  static AbstractInsnNode next(AbstractInsnNode instruction) {
    AbstractInsnNode at = instruction;
    while (at.getOpcode() < 0 && at.getNext() != null) {
      at = at.getNext();
    }
    return at;
  }

  /** The line of an instruction or label, or 0. */
  public static int line(AbstractInsnNode instruction) {
    for (AbstractInsnNode before = next(instruction);
        before != null;
        before = before.getPrevious()) {
      if (before instanceof LineNumberNode line) {
        return line.line;
      }
    }
    return 0;
  }

  /** From the debugging information; none without it. */
  public static List<String> parameterNames(MethodNode method) {
    List<String> names = new ArrayList<>();
    int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    for (Type parameter : Type.getArgumentTypes(method.desc)) {
      int wanted = slot;
      Stream.ofNullable(method.localVariables)
          .flatMap(List::stream)
          .filter(variable -> variable.index == wanted)
          .findFirst()
          .ifPresent(variable -> names.add(variable.name));
      slot += parameter.getSize();
    }
    return names.size() == Type.getArgumentCount(method.desc) ? names : List.of();
  }

  public Place at(int line) {
    return new Place(className, file, line);
  }
}
