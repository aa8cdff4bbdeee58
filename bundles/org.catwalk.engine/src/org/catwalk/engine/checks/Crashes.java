package org.catwalk.engine.checks;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.supervisor.Documentation;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Tells a crash from an outcome. A crash is an exception that the JVM raised, or an index or
 * iteration error from the JDK, unless it only refuses a bare argument where that is used.
 */
public final class Crashes implements Opcodes {
  private static final Set<String> STEPPING =
      Set.of("next", "previous", "nextElement", "nextToken");

  private final Program program;
  private final Stacks stacks;
  private final Declarations declarations;

  public Crashes(Program program, Documentation documentation) {
    this.program = program;
    stacks = new Stacks(program);
    declarations = new Declarations(program, documentation);
  }

  public @Nullable Fault judge(Failure failure) {
    Throwable thrown = failure.thrown();
    if (!isCandidate(thrown)) {
      return null;
    }
    List<StackTraceElement> frames = Stacks.ofCall(thrown.getStackTrace());
    int inner = 0;
    while (inner < frames.size() && !stacks.isUsers(frames.get(inner))) {
      inner++;
    }
    if (inner == frames.size()
        || !isCrash(failure, frames.subList(0, inner), frames.subList(inner, frames.size()))
        || declarations.expect(failure.member(), thrown.getClass())) {
      return null;
    }
    String type = thrown.getClass().getSimpleName();
    String message = Descriptions.message(thrown);
    FindingKind kind =
        failure.member().overridesObject() ? FindingKind.OBJECT_CONTRACT : FindingKind.CRASH;
    Place place = stacks.innermost(thrown.getStackTrace(), failure.member());
    String detail = place.line() > 0 ? type : type + frames.get(inner).getMethodName();
    return Fault.at(
        kind, place, message == null ? type : type + ": " + Descriptions.brief(message), detail);
  }

  /** Whether judging needs the stack trace at all. */
  public static boolean isCandidate(Throwable thrown) {
    return thrown.getClass().getClassLoader() == null
        && (thrown instanceof NullPointerException
            || thrown instanceof IndexOutOfBoundsException
            || thrown instanceof ArithmeticException
            || thrown instanceof ClassCastException
            || thrown instanceof NegativeArraySizeException
            || thrown instanceof ArrayStoreException
            || thrown instanceof NoSuchElementException
            || thrown instanceof ConcurrentModificationException);
  }

  /** The foreign frames are those above the innermost of the user's. */
  private boolean isCrash(
      Failure failure, List<StackTraceElement> foreign, List<StackTraceElement> own) {
    Throwable thrown = failure.thrown();
    if (!foreign.isEmpty()) {
      if (thrown instanceof NullPointerException) {
        // Only the JVM words a message like this.
        return failure.nulls() == 0
            && !failure.storedNull()
            && String.valueOf(thrown.getMessage()).startsWith("Cannot ");
      } else if (foreign.stream().anyMatch(frame -> frame.getModuleName() == null)) {
        return false;
      } else if (thrown instanceof ConcurrentModificationException) {
        return !failure.selfArgument();
      } else if (thrown instanceof NoSuchElementException) {
        return STEPPING.contains(foreign.get(foreign.size() - 1).getMethodName())
            && !STEPPING.contains(failure.member().name());
      } else if (!(thrown instanceof IndexOutOfBoundsException)) {
        return false;
      }
    }
    if (!(program.points().get(failure.site()) instanceof Point.Site site)
        || !site.code().name().equals(own.get(0).getMethodName())
        || site.line() != Math.max(0, own.get(0).getLineNumber())) {
      return false;
    }
    try {
      return isOwnFault(failure, new CallChain(program, failure, site, own), !foreign.isEmpty());
    } catch (AnalyzerException e) {
      return false;
    }
  }

  private static boolean isOwnFault(Failure failure, CallChain chain, boolean inJdk) {
    Throwable thrown = failure.thrown();
    int opcode = chain.innermost().instruction().getOpcode();
    List<Origin> operands = chain.innermost().operands();
    if (inJdk) {
      return chain.innermost().instruction() instanceof MethodInsnNode call
          && isBadIndex(chain, call, operands);
    } else if (opcode == INVOKESPECIAL) {
      // The instruction was the exception's constructor: the code threw on purpose.
      return false;
    } else if (thrown instanceof NullPointerException) {
      CallChain.Lineage lineage =
          chain.follow(operands.get(0).bare(), Origin::bare, Activation::testedReference);
      return chain.testedAll(failure.nulls())
          || lineage.fromArgument() && lineage.checked()
          || failure.member().isEquals();
    } else if (thrown instanceof ClassCastException) {
      return failure.member().isEquals()
          || !chain
              .follow(operands.get(0).objects(), Origin::objects, (frame, parameters) -> false)
              .fromArgument();
    } else if (thrown instanceof ArithmeticException) {
      return isOwn(chain.follow(operands.get(1).bare(), Origin::bare, Activation::admitted));
    } else if (thrown instanceof NegativeArraySizeException) {
      return areOwn(chain, operands);
    } else if (thrown instanceof ArrayStoreException) {
      return !chain
          .follow(operands.get(0).objects(), Origin::objects, (frame, parameters) -> false)
          .fromArgument();
    }
    return thrown instanceof ArrayIndexOutOfBoundsException
        && isBadIndex(chain, operands.subList(0, 1), operands.subList(1, 2));
  }

  private static boolean isBadIndex(CallChain chain, MethodInsnNode call, List<Origin> operands) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    int receivers = operands.size() - parameters.length;
    List<Origin> containers = new ArrayList<>(operands.subList(0, receivers));
    List<Origin> indices = new ArrayList<>();
    for (int i = 0; i < parameters.length; i++) {
      if (parameters[i].getSort() < Type.ARRAY) {
        indices.add(operands.get(receivers + i));
      } else if (receivers == 0 || parameters[i].getSort() == Type.ARRAY) {
        containers.add(operands.get(receivers + i));
      }
    }
    return !indices.isEmpty() && isBadIndex(chain, containers, indices);
  }

  private static boolean isBadIndex(
      CallChain chain, List<Origin> containers, List<Origin> indices) {
    long holders = union(containers, Origin::objects);
    boolean inner = union(containers, Origin::bare) == 0;
    CallChain.Lineage container =
        chain.follow(
            holders, Origin::objects, (frame, parameters) -> frame.measures(parameters, inner));

    // Code that never looks at an argument's length leaves it to the caller to pass enough.
    boolean tooShort = !isOwn(container) && (union(indices, Origin::objects) & holders) == 0;
    return areOwn(chain, indices) && !tooShort;
  }

  /** Whether each argument that went into these numbers was admitted by a check. */
  private static boolean areOwn(CallChain chain, List<Origin> numbers) {
    for (long rest = union(numbers, Origin::numbers); rest != 0; rest &= rest - 1) {
      if (!isOwn(chain.follow(Long.lowestOneBit(rest), Origin::numbers, Activation::admitted))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isOwn(CallChain.Lineage lineage) {
    return !lineage.fromArgument() || lineage.checked();
  }

  private static long union(List<Origin> origins, ToLongFunction<Origin> parameters) {
    return origins.stream().mapToLong(parameters).reduce(0, (first, second) -> first | second);
  }
}
