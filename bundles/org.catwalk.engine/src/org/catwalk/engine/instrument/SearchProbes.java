package org.catwalk.engine.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.catwalk.engine.settings.Settings;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a search lane's copy of the class under test further probes: for how near each index and
 * divisor comes to failing and, if asked, for mutants.
 */
public final class SearchProbes {
  /** No steps are counted in the JDK, where these take many. */
  private static final Pattern DEAR =
      Pattern.compile(
          "java/(math|text|time|util/regex|util/stream)/.*|java/util/\\w*(Calendar|TimeZone|Formatter).*|java/lang/String\\.(format\\w*|split|replace\\w+|matches)");

  private final boolean hasFailureProbes;
  private final boolean mutating;
  private final List<Mutant> mutants = new ArrayList<>();

  /** A small fault, which {@link Mutants} switches by its position in the list. */
  public record Mutant(Code code, int line, String change) {}

  public SearchProbes(Settings settings, boolean mutating) {
    hasFailureProbes = settings.isLongRun();
    this.mutating = mutating;
  }

  /** Those of the classes loaded so far. */
  public List<Mutant> mutants() {
    return mutants;
  }

  /** Takes a class that has the usual probes, and gives it back as it is if it has no room. */
  public byte[] insert(byte[] probed) {
    ClassNode owner = new ClassNode();
    new ClassReader(probed).accept(owner, 0);
    int known = mutants.size();
    for (MethodNode method : List.copyOf(owner.methods)) {
      if (method.name.equals("<clinit>") || Generated.byCompiler(owner, method)) {
        continue;
      }
      MutationProbes mutation = new MutationProbes(owner, method, mutants);
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (!hasFailureProbes) {
          method.instructions.insertBefore(instruction, FailureProbes.before(instruction));
        }
        if (instruction instanceof MethodInsnNode call
            && DEAR.matcher(call.owner + '.' + call.name).matches()) {
          method.instructions.insertBefore(instruction, new ProbeCall().call("dear", "()V"));
        }
        if (mutating) {
          mutation.insert(instruction);
        }
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    owner.accept(writer);
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException e) {
      mutants.subList(known, mutants.size()).clear();
      return probed;
    }
  }
}
