package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** Turns calls, with their answers and injections, into the steps of a test. */
final class Script {
  private final List<Call> calls;
  private final Overloads overloads;
  private final List<Examination.Request> requests;
  private final List<Step> steps = new ArrayList<>();
  private final List<Call> made = new ArrayList<>();

  /** For each call, the position of its step, or the value that stands in its place. */
  private final Map<Integer, Value> names = new HashMap<>();

  /** What each stub's methods give at this point of the test. */
  private final Map<List<Object>, Value> standing = new HashMap<>();

  private Script(List<Call> calls, List<Examination.Request> requests, Overloads overloads) {
    this.calls = calls;
    this.requests = requests;
    this.overloads = overloads;
  }

  /**
   * @param expectations by position. Calls after the focus that lead to none are left out.
   * @param verified the types of the stubs whose calls are asserted
   */
  static TestCase write(
      Examination examination,
      Map<Integer, Expectation> expectations,
      Set<TypeName> verified,
      List<TestCase.Reading> readings,
      Overloads overloads) {
    List<Call> calls = examination.calls();
    BitSet kept = new BitSet();
    kept.set(0, examination.focus() + 1);
    expectations.keySet().forEach(kept::set);
    int[] uses = new int[calls.size()];
    Consumer<Value> counter =
        value -> {
          if (value instanceof Value.Earlier earlier) {
            uses[earlier.call()] += 2;
            kept.set(earlier.call());
          }
        };
    for (int i = calls.size() - 1; i >= 0; i--) {
      if (kept.get(i)) {
        kept.or(calls.get(i).uses());
        int weight =
            i > examination.focus()
                    || Staging.isStaged(calls.get(i)) && calls.get(i).member().hasReceiver()
                ? 2
                : 1;
        calls.get(i).uses().stream().forEach(used -> uses[used] += weight);
        Value.visit(valueOf(expectations.get(i)), counter);
      }
    }
    if (!verified.isEmpty()) {
      examination
          .requests()
          .forEach(request -> Value.visit(request.invocation().arguments(), counter));
    }
    Script script = new Script(calls, examination.requests(), overloads);
    int focus = 0;
    for (int i = kept.nextSetBit(0); i >= 0; i = kept.nextSetBit(i + 1)) {
      Call call = calls.get(i);
      if (Staging.isStaged(call)
          && call.member().kind() == Member.Kind.VARIABLE
          && uses[i] == 1
          && !(call.arguments().get(0) instanceof Value.Stub)) {
        script.names.put(i, script.renamed(call.arguments()).get(0));
      } else {
        focus = i == examination.focus() ? script.steps.size() : focus;
        script.add(i, expectations.get(i));
      }
    }
    return new TestCase(List.copyOf(script.steps), focus, readings, script.interactions(verified));
  }

  private static List<Value> valueOf(@Nullable Expectation expectation) {
    return expectation instanceof Expectation.Returns returns
        ? List.of(returns.value())
        : expectation instanceof Expectation.Same same ? List.of(same.value()) : List.of();
  }

  private void add(int position, @Nullable Expectation expectation) {
    Call call = calls.get(position);
    List<Value> arguments = renamed(call.arguments());
    List<Value> own =
        arguments.stream()
            .filter(value -> !(value instanceof Value.Answer || value instanceof Value.Injection))
            .toList();
    int at = steps.size();
    List<Step.Stubbing> stubbings = stubbings(position);
    names.put(position, new Value.Earlier(at));
    append(
        stubbings,
        new Call(
            call.operation(),
            call.member(),
            call.member().hasReceiver() ? step(call.receiver()) : 0,
            own),
        renamed(expectation));
    for (Value argument : arguments) {
      if (argument instanceof Value.Injection injection) {
        append(List.of(), new Call(-1, injection.target(), at, List.of(injection.value())), null);
      }
    }
  }

  private void append(List<Step.Stubbing> stubbings, Call call, @Nullable Expectation expectation) {
    steps.add(new Step(stubbings, overloads.pin(call, made), expectation));
    made.add(call);
  }

  /** An answer holds for one call here, and until the next stubbing in a test. */
  private List<Step.Stubbing> stubbings(int position) {
    Map<List<Object>, List<Value>> given = new LinkedHashMap<>();
    for (Examination.Request request : requests) {
      Value.Answer answer = request.answer();
      List<Object> key = List.of(request.stub(), request.invocation().method());
      if (request.during() == position
          && request.stub() >= 0
          && (answer != null || standing.containsKey(key))) {
        given
            .computeIfAbsent(key, any -> new ArrayList<>())
            .add(
                answer != null
                    ? renamed(answer.parts()).get(0)
                    : overloads.recipes.byDefault(request.invocation().method().typing().result()));
      }
    }
    List<Step.Stubbing> stubbings = new ArrayList<>();
    given.forEach(
        (key, results) -> {
          while (results.size() > 1
              && results.get(results.size() - 1).equals(results.get(results.size() - 2))) {
            results.remove(results.size() - 1);
          }
          Value last = results.get(results.size() - 1);
          if (!last.equals(standing.put(key, last))
              || results.size() > 1
              || last instanceof Value.Made) {
            stubbings.add(
                new Step.Stubbing(
                    step((Integer) key.get(0)), (Member) key.get(1), List.copyOf(results)));
          }
        });
    return stubbings;
  }

  private List<TestCase.Interactions> interactions(Set<TypeName> verified) {
    Map<Integer, List<TestCase.Invocation>> byStub = new TreeMap<>();
    for (Examination.Request request : requests) {
      if (request.stub() >= 0 && !verified.isEmpty()) {
        byStub
            .computeIfAbsent(step(request.stub()), key -> new ArrayList<>())
            .add(
                new TestCase.Invocation(
                    request.invocation().method(), renamed(request.invocation().arguments())));
      }
    }
    for (int i = 0; i < made.size(); i++) {
      if (made.get(i).member().kind() == Member.Kind.VARIABLE
          && made.get(i).arguments().get(0) instanceof Value.Stub stub
          && verified.contains(stub.type())) {
        byStub.putIfAbsent(i, List.of());
      }
    }
    return byStub.entrySet().stream()
        .map(entry -> new TestCase.Interactions(entry.getKey(), entry.getValue()))
        .toList();
  }

  private int step(int position) {
    return ((Value.Earlier) Objects.requireNonNull(names.get(position))).call();
  }

  private List<Value> renamed(List<Value> values) {
    return Value.rewrite(
        values,
        value ->
            value instanceof Value.Earlier earlier
                ? Objects.requireNonNull(names.get(earlier.call()))
                : value);
  }

  private @Nullable Expectation renamed(@Nullable Expectation expectation) {
    if (expectation instanceof Expectation.Holds holds) {
      return holds.renumbered(this::step);
    }
    List<Value> value = renamed(valueOf(expectation));
    return value.isEmpty()
        ? expectation
        : expectation instanceof Expectation.Same
            ? new Expectation.Same(value.get(0))
            : new Expectation.Returns(value.get(0));
  }
}
