package org.catwalk.engine.execution;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.catwalk.engine.probe.Invoker;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes one call, with its arguments built afresh, under the eyes of the trace and the watchdog.
 */
final class Caller {
  private static final @Nullable Object[] NO_ARGUMENTS = {};

  private static final long STEPS_PER_MILLISECOND = 100_000;

  private final Sandbox sandbox;
  private final Trace trace;
  private final Invokers invokers;
  private final @Nullable Invoker[] byOperation;

  /** The steps that a call may take before it counts as hung. */
  final long allSteps;

  /** Told of each call before it is made, while the supervisor looks for one that kills the JVM. */
  @Nullable Consumer<Call> announcer;

  /** Runs between the building of a call's arguments and the call. */
  Runnable argumentsBuilt = () -> {};

  private boolean running;
  private @Nullable Call latest;

  /** False when the last call was never made, because building an argument failed. */
  boolean built;

  Caller(Sandbox sandbox, int operations) {
    this.sandbox = sandbox;
    trace = sandbox.trace;
    invokers = new Invokers(sandbox.loader);
    byOperation = new Invoker[operations];
    allSteps = sandbox.timeoutMillis * STEPS_PER_MILLISECOND;
  }

  /** The call whose code is running now, if any. */
  @Nullable
  Call running() {
    return running ? latest : null;
  }

  /** Makes a call that is expected to return. */
  @Nullable
  Object replay(Call call, @Nullable Object[] earlier) {
    return call(call, earlier, allSteps, true);
  }

  /**
   * The call's result; the trace tells whether it threw instead.
   *
   * @param earlier what the calls before it gave, the object under test first
   */
  @Nullable
  Object call(Call call, @Nullable Object[] earlier, long steps, boolean tracing) {
    Invoker invoker = invoker(call);
    sandbox.world.refusal = null;
    sandbox.world.printout.clear();
    trace.tracing = tracing || sandbox.alwaysTracing;
    latest = call;
    if (announcer != null) {
      announcer.accept(call);
    }
    trace.forgetOperands();
    trace.begin(steps);
    running = true;
    try {
      @Nullable Object[] arguments = NO_ARGUMENTS;
      built = true;
      if (!call.arguments().isEmpty()) {
        arguments = buildAll(call.arguments(), earlier);
        built = trace.thrown() == null;
        if (!built) {
          return null;
        }
        argumentsBuilt.run();
        trace.begin(steps);
      }
      return invoker.invoke(earlier[call.receiver()], arguments, trace);
    } finally {
      running = false;
      trace.end();
      trace.tracing = true;
      // Neither the user's interrupt nor the watchdog's may reach the next call.
      Thread.interrupted();
    }
  }

  private Invoker invoker(Call call) {
    if (call.operation() < 0) {
      return invoker(call.member());
    }
    Invoker invoker = byOperation[call.operation()];
    if (invoker == null) {
      invoker = invoker(call.member());
      byOperation[call.operation()] = invoker;
    }
    return invoker;
  }

  private Invoker invoker(Member member) {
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

  private @Nullable Object[] buildAll(List<Value> values, @Nullable Object[] earlier) {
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
    } else if (value instanceof Value.ClassOf type) {
      return invokers.load(type.type());
    }
    @Nullable Object[] parts = buildAll(value.parts(), earlier);
    if (trace.thrown() != null) {
      return null;
    } else if (value instanceof Value.ArrayOf arrayOf) {
      Object array = Array.newInstance(invokers.load(arrayOf.component()), parts.length);
      if (array instanceof Object[]) {
        System.arraycopy(parts, 0, array, 0, parts.length);
      } else {
        for (int i = 0; i < parts.length; i++) {
          Array.set(array, i, parts[i]);
        }
      }
      return array;
    } else if (value instanceof Value.Made made) {
      Invoker maker = invoker(made.maker());
      return made.maker().kind() == Member.Kind.METHOD
          ? maker.invoke(parts[0], Arrays.copyOfRange(parts, 1, parts.length), trace)
          : maker.invoke(null, parts, trace);
    }
    return null;
  }
}
