package org.catwalk.kit;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.catwalk.engine.settings.Strategy;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The four strategies with no cleverness: it calls by reflection, replays every sequence from a new
 * object, and keeps every result and state. It is the model for the engine's counts and the
 * baseline for its speed. It knows only the constructor and the methods that take no arguments.
 */
public final class PlainExplorer {
  /** The end of one sequence. The start has no parent and no method. */
  private record Step(
      @Nullable Step parent,
      @Nullable Method method,
      boolean threw,
      String result,
      List<Object> state) {}

  private final Constructor<?> start;
  private final List<Method> methods = new ArrayList<>();
  private final Strategy strategy;
  private final Set<List<Object>> reached = new HashSet<>();
  private final List<List<Step>> cycles = new ArrayList<>();

  private PlainExplorer(Class<?> subject, Strategy strategy) throws NoSuchMethodException {
    this.start = subject.getConstructor();
    this.strategy = strategy;
    for (Method method : subject.getMethods()) {
      boolean own = method.getDeclaringClass() != Object.class && !method.isSynthetic();
      if (own && method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers())) {
        methods.add(method);
      }
    }
    methods.sort(Comparator.comparing(Method::getName));
  }

  /** The number of sequences in each cycle, up to the depth or the last that has any. */
  public static List<Long> count(Class<?> subject, Strategy strategy, int depth)
      throws ReflectiveOperationException {
    PlainExplorer explorer = new PlainExplorer(subject, strategy);
    List<Step> cycle =
        List.of(new Step(null, null, false, "", Snapshot.of(explorer.start.newInstance())));
    while (!cycle.isEmpty()) {
      explorer.cycles.add(cycle);
      cycle = explorer.cycles.size() > depth ? List.of() : explorer.extend(cycle);
    }
    return explorer.cycles.stream().map(steps -> (long) steps.size()).toList();
  }

  private List<Step> extend(List<Step> cycle) throws ReflectiveOperationException {
    List<Step> next = new ArrayList<>();
    for (Step step : cycle) {
      if (step.threw() || !goesOn(step)) {
        continue;
      }
      for (Method method : methods) {
        Object subject = rebuild(step);
        String result;
        boolean threw = false;
        try {
          result = String.valueOf(method.invoke(subject));
        } catch (InvocationTargetException e) {
          result = e.getCause().getClass().getName();
          threw = true;
        }
        next.add(new Step(step, method, threw, result, Snapshot.of(subject)));
      }
    }
    return next;
  }

  private boolean goesOn(Step step) {
    return switch (strategy) {
      case EXHAUSTIVE -> true;
      case MUTATING -> !repeats(step, 1);
      case ALGEBRAIC -> !repeats(step, Long.MAX_VALUE);
      case METAMORPHIC -> reached.add(step.state());
    };
  }

  /** Whether one of so many steps before it ended in the same state. */
  private static boolean repeats(Step step, long stepsBack) {
    return Stream.iterate(step.parent(), Objects::nonNull, Step::parent)
        .limit(stepsBack)
        .anyMatch(earlier -> earlier.state().equals(step.state()));
  }

  private Object rebuild(Step step) throws ReflectiveOperationException {
    Step parent = step.parent();
    Method method = step.method();
    if (parent == null || method == null) {
      return start.newInstance();
    }
    Object subject = rebuild(parent);
    method.invoke(subject);
    return subject;
  }

  /** Takes a class, a strategy and a depth, and prints the counts. */
  public static void main(String[] arguments) throws ReflectiveOperationException {
    Strategy strategy = Strategy.valueOf(arguments[1]);
    System.out.println(
        count(Class.forName(arguments[0]), strategy, Integer.parseInt(arguments[2])));
  }
}
