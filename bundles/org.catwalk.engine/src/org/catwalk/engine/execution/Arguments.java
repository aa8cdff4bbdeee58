package org.catwalk.engine.execution;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.catwalk.engine.probe.Invoker;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Builds the objects that values stand for. When a maker throws, the trace says so. */
final class Arguments {
  private final Sandbox sandbox;
  private final Trace trace;
  private final Invokers invokers;
  final Collaborators collaborators;

  /** The turn of the repetition that is running. */
  int turn;

  Arguments(Sandbox sandbox, Invokers invokers) {
    this.sandbox = sandbox;
    this.invokers = invokers;
    trace = sandbox.trace;
    collaborators = new Collaborators(sandbox, invokers);
  }

  /** A constant that is read counts as a static field in use. */
  Invoker invoker(Member member) {
    Invoker invoker = invokers.of(member);
    if (member.kind() != Member.Kind.CONSTANT) {
      return invoker;
    }
    return new Invoker() {
      @Override
      public @Nullable Object invoke(
          @Nullable Object receiver, @Nullable Object[] arguments, Trace to) {
        Object constant = invoker.invoke(receiver, arguments, to);
        if (constant != null) {
          sandbox.touch(member);
        }
        return constant;
      }
    };
  }

  @Nullable
  Object[] buildAll(List<Value> values, @Nullable Object[] earlier) {
    @Nullable Object[] objects = new Object[values.size()];
    for (int i = 0; i < objects.length && trace.thrown() == null; i++) {
      objects[i] = build(values.get(i), earlier);
    }
    return objects;
  }

  private @Nullable Object build(Value value, @Nullable Object[] earlier) {
    if (value instanceof Value.Literal literal) {
      return literal.constant();
    } else if (value instanceof Value.Earlier result) {
      return earlier[result.call()];
    } else if (value instanceof Value.Lambda lambda) {
      return collaborators.lambda(lambda, () -> build(lambda.result(), earlier));
    }
    @Nullable Object[] parts = buildAll(value.parts(), earlier);
    if (trace.thrown() != null) {
      return null;
    } else if (value instanceof Value.ArrayOf arrayOf) {
      return array(arrayOf, parts);
    } else if (value instanceof Value.Made made && isHugeContainer(made, parts)) {
      trace.threw(new IllegalArgumentException("too large to be worth building"));
      return null;
    } else if (value instanceof Value.Made made) {
      Invoker maker = invoker(made.maker());
      // In a test an adjustment is a statement of its own, which takes no goal of this call's.
      boolean recording = trace.isRecording();
      trace.record(recording && (trace.gauge == null || !made.adjusts()));
      sandbox.world.copying =
          made.maker().declarer().equals("java.util.HashMap")
              || made.maker().declarer().equals("java.util.TreeMap");
      Object result =
          made.maker().hasReceiver()
              ? maker.invoke(parts[0], Arrays.copyOfRange(parts, 1, parts.length), trace)
              : maker.invoke(null, parts, trace);
      sandbox.world.copying = false;
      trace.record(recording);
      return made.adjusts() ? parts[0] : result;
    } else if (value instanceof Value.Answer answer) {
      collaborators.expect(answer, parts[0]);
    }
    return parts.length > 0 ? parts[0] : leaf(value);
  }

  /** No steps are counted in the JDK, whose containers take their size at its word. */
  private static boolean isHugeContainer(Value.Made made, @Nullable Object[] arguments) {
    for (Object argument : arguments) {
      if (argument instanceof Integer size && size > Runaways.HUGE) {
        return made.maker()
            .declarer()
            .matches(
                "java\\.(io|nio|util(\\.concurrent.*)?)\\.(?!Optional|Map$|Date)\\w+|java\\.lang\\.StringBu\\w+");
      }
    }
    return false;
  }

  private @Nullable Object leaf(Value value) {
    if (value instanceof Value.ClassOf type) {
      return invokers.load(type.type());
    } else if (value instanceof Value.Stub stub) {
      return collaborators.stub(stub.type());
    } else if (value instanceof Value.Counter counter) {
      return counter.at(turn);
    }
    return value instanceof Value.TempFolder ? sandbox.world.tempFolder() : null;
  }

  private Object array(Value.ArrayOf value, @Nullable Object[] elements) {
    Object array = Array.newInstance(invokers.load(value.component()), elements.length);
    if (array instanceof Object[]) {
      System.arraycopy(elements, 0, array, 0, elements.length);
    } else {
      for (int i = 0; i < elements.length; i++) {
        Array.set(array, i, elements[i]);
      }
    }
    return array;
  }
}
