package org.catwalk.engine.execution;

import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.catwalk.engine.probe.Invoker;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Fingerprinter;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes one call, with its arguments built afresh, under the eyes of the trace and the watchdog.
 */
final class Caller {
  private static final @Nullable Object[] NO_ARGUMENTS = {};

  private static final long STEPS_PER_MILLISECOND = 100_000;
  private static final int STEPS_PER_TURN = 40;

  /** Writing files, and emptying the folder afterwards, takes as long as this many steps. */
  private static final int STEPS_FOR_FILES = 5_000;

  private final Sandbox sandbox;
  private final Trace trace;
  private final Arguments builder;
  private @Nullable Invoker[] byOperation;
  final Collaborators collaborators;

  /** How many turns of the last call's repetition returned. */
  int turns;

  /** The arguments of the last call. */
  @Nullable Object[] passed = NO_ARGUMENTS;

  /** The steps that a call may take before it counts as hung. */
  final long allSteps;

  /** Told of each call before it is made, while the supervisor looks for one that kills the JVM. */
  @Nullable Consumer<Call> announcer;

  /** Runs between the building of a call's arguments and the call. */
  Runnable argumentsBuilt = () -> {};

  boolean watchesArguments;
  private long[] contents = {};
  private final Fingerprinter shallow = new Fingerprinter(0);
  private boolean running;
  private @Nullable Call latest;

  /** False when the last call was never made, because building an argument failed. */
  boolean built;

  Caller(Sandbox sandbox, int operations) {
    this.sandbox = sandbox;
    trace = sandbox.trace;
    builder = new Arguments(sandbox, new Invokers(sandbox.loader));
    collaborators = builder.collaborators;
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
    collaborators.clear();
    trace.begin(steps);
    running = true;
    try {
      @Nullable Object[] arguments = NO_ARGUMENTS;
      passed = arguments;
      built = true;
      if (!call.arguments().isEmpty()) {
        builder.turn = 0;
        arguments = builder.buildAll(call.arguments(), earlier);
        passed = arguments;
        built = trace.thrown() == null;
        if (!built) {
          return null;
        }
        argumentsBuilt.run();
        if (watchesArguments) {
          contents = Arrays.stream(arguments).mapToLong(this::content).toArray();
        }
        trace.begin(steps);
        if (arguments.length > call.member().parameters().size()) {
          return withExtras(call, invoker, arguments, earlier);
        }
      }
      return invoker.invoke(earlier[call.receiver()], arguments, trace);
    } finally {
      running = false;
      trace.end(sandbox.world.moment().files() ? STEPS_FOR_FILES : 0);
      trace.tracing = true;
      // Neither the user's interrupt nor the watchdog's may reach the next call.
      Thread.interrupted();
    }
  }

  /** The arrays, collections and sinks that the last call was passed and changed, by position. */
  Map<Integer, Object> changedArguments() {
    Map<Integer, Object> changed = new TreeMap<>();
    for (int i = 0; built && i < Math.min(passed.length, contents.length); i++) {
      Object argument = passed[i];
      if (argument != null && content(argument) != contents[i]) {
        changed.put(i, argument);
      }
    }
    return changed;
  }

  /** What is inside the user's own objects, a cache perhaps, is left out. */
  private long content(@Nullable Object argument) {
    if (argument instanceof StringWriter || argument instanceof ByteArrayOutputStream) {
      return argument.toString().hashCode();
    }
    boolean container =
        argument != null
            && (argument.getClass().isArray()
                || Nature.isJdk(argument.getClass())
                    && (argument instanceof Collection
                        || argument instanceof Map
                        || argument instanceof Appendable && argument instanceof CharSequence));
    return container ? shallow.of(argument) : 0;
  }

  /** Repeats the call, or injects into what it made. */
  private @Nullable Object withExtras(
      Call call, Invoker invoker, @Nullable Object[] arguments, @Nullable Object[] earlier) {
    Object result = invoker.invoke(earlier[call.receiver()], arguments, trace);
    for (turns = 0; trace.thrown() == null && ++turns < call.times(); ) {
      builder.turn = turns;
      trace.charge(STEPS_PER_TURN);
      @Nullable Object[] next = builder.buildAll(call.passed(), earlier);
      result =
          trace.thrown() == null ? invoker.invoke(earlier[call.receiver()], next, trace) : null;
    }
    for (int i = 0; i < arguments.length && trace.thrown() == null; i++) {
      if (call.arguments().get(i) instanceof Value.Injection injection) {
        builder.invoker(injection.target()).invoke(result, new Object[] {arguments[i]}, trace);
      }
    }
    return trace.thrown() == null ? result : null;
  }

  private Invoker invoker(Call call) {
    if (call.operation() < 0) {
      return builder.invoker(call.member());
    } else if (call.operation() >= byOperation.length) {
      byOperation = Arrays.copyOf(byOperation, 2 * call.operation() + 1);
    }
    Invoker invoker = byOperation[call.operation()];
    if (invoker == null) {
      invoker = builder.invoker(call.member());
      byOperation[call.operation()] = invoker;
    }
    return invoker;
  }
}
