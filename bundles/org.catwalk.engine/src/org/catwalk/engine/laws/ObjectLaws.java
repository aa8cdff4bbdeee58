package org.catwalk.engine.laws;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.catwalk.engine.checks.Crashes;
import org.catwalk.engine.checks.Failure;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.execution.Bench;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Convention;
import org.catwalk.engine.supervisor.Documentation;
import org.catwalk.engine.testcase.Expectation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Tries the rules on objects that exploring reached: each alone, with a twin, in pairs and in
 * threes.
 */
public final class ObjectLaws {
  private static final int UNKNOWN = Integer.MIN_VALUE;

  private final Protocol protocol;
  private final Crashes crashes;
  private final Stacks stacks;
  private final Program program;
  private final BiConsumer<String, Finding> reporter;
  private final Map<String, Member> methods = new HashMap<>();
  private final Set<String> givenUp = new HashSet<>();

  /** The reporter hears of each broken rule, and its cause. */
  public ObjectLaws(
      Program program,
      Protocol protocol,
      Documentation documentation,
      BiConsumer<String, Finding> reporter) {
    this.program = program;
    this.protocol = protocol;
    this.reporter = reporter;
    crashes = new Crashes(program, documentation);
    stacks = new Stacks(program);
    Class<?> type = protocol.type().raw();
    Members members = new Members(program, protocol.type());
    for (Method method : members.methods()) {
      boolean ordering =
          method.getName().equals("compareTo")
              && Comparable.class.isAssignableFrom(type)
              && method.getParameterCount() == 1
              && method.getParameterTypes()[0].isAssignableFrom(type);
      if (ordering || Set.of("equals", "hashCode", "toString").contains(method.getName())) {
        Member member = members.of(method).member();
        if ((ordering || member.overridesObject())
            && protocol.skipped().stream().noneMatch(skipped -> skipped.member().equals(member))) {
          methods.put(method.getName(), member);
        }
      }
    }
  }

  /** Whether the class has any code of its own that could break a rule. */
  public boolean applies() {
    return protocol.convention() != Convention.STATIC
        && methods.values().stream().anyMatch(member -> program.isUsers(member.declarer()));
  }

  public void check(Lane lane, Specimens chosen, Inputs inputs) {
    Bench bench = new Bench(lane);
    List<Specimen> specimens = new ArrayList<>();
    for (Sequence sequence : chosen.all(protocol, inputs)) {
      // The first few get a twin, which needs no second state to be equal to.
      for (int copies = specimens.size() < 16 ? 2 : 1;
          copies > 0 && !sequence.passesItself();
          copies--) {
        Object object = bench.build(sequence);
        if (object != null) {
          specimens.add(new Specimen(sequence, object));
        }
      }
    }
    int[] hashes = new int[specimens.size()];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] = checkAlone(bench, specimens.get(i));
    }
    Relation equal = relate(bench, "equals", specimens);
    equal.checkEquivalence();
    equal.checkHashes(hashes, UNKNOWN);
    relate(bench, "compareTo", specimens).checkOrder();
    if (methods.containsKey("equals") && !givenUp.contains("equals")) {
      new Strangers(
              bench,
              member("equals"),
              eitherEquals(),
              (rule, sequence, expectation) -> broken("equals", rule, sequence, expectation))
          .check(specimens, relatives(bench, inputs));
    }
  }

  private List<Specimen> relatives(Bench bench, Inputs inputs) {
    Class<?> superclass = protocol.type().raw().getSuperclass();
    List<Specimen> relatives = new ArrayList<>();
    if (superclass != null
        && !Modifier.isAbstract(superclass.getModifiers())
        && program.isUsers(superclass.getName())) {
      for (Value value : inputs.values(superclass)) {
        if (value instanceof Value.Made made) {
          Sequence sequence = new Sequence(List.of(new Call(-1, made.maker(), made.arguments())));
          Object object = bench.build(sequence);
          if (object != null) {
            relatives.add(new Specimen(sequence, object));
          }
        }
      }
    }
    return relatives;
  }

  private Member eitherEquals() {
    return new Members(program, Shape.of(Objects.class))
        .method("equals", Object.class, Object.class);
  }

  /** Gives its hash code. */
  private int checkAlone(Bench bench, Specimen specimen) {
    List<Specimen> one = List.of(specimen);
    if (Boolean.TRUE.equals(call(bench, "equals", one, null))) {
      broken(Law.UNEQUAL_TO_NULL, one);
    }
    call(bench, "equals", one, new Object());
    if (call(bench, "toString", one, null) == null
        && methods.containsKey("toString")
        && !givenUp.contains("toString")
        && bench.failure(member("toString")) == null) {
      broken(Law.TEXT, one);
    }
    Object hash = call(bench, "hashCode", one, null);
    if (hash != null && !hash.equals(call(bench, "hashCode", one, null))) {
      broken(Law.STEADY_HASH, one);
      return UNKNOWN;
    }
    return hash instanceof Integer number ? number : UNKNOWN;
  }

  private Relation relate(Bench bench, String method, List<Specimen> specimens) {
    Relation relation = new Relation(specimens, this::broken);
    for (int i = 0; i < specimens.size() && methods.containsKey(method); i++) {
      for (int j = 0; j < specimens.size(); j++) {
        List<Specimen> pair = List.of(specimens.get(i), specimens.get(j));
        Object result = call(bench, method, pair, specimens.get(j).object());
        if (result != null) {
          relation.set(
              i,
              j,
              result instanceof Integer order
                  ? Integer.signum(order)
                  : result.equals(true) ? 0 : 1);
        }
      }
    }
    return relation;
  }

  /** Null when the method is left out or throws; a crash is reported. */
  private @Nullable Object call(
      Bench bench, String method, List<Specimen> specimens, @Nullable Object argument) {
    if (!methods.containsKey(method) || givenUp.contains(method)) {
      return null;
    }
    Member member = member(method);
    long time = bench.time();
    Object result = bench.call(member, specimens.get(0).object(), argument);
    // What is equal now need not be a moment later, so no two answers can be held against each
    // other.
    if (bench.time() != time && !member.parameters().isEmpty()) {
      givenUp.add(method);
      return null;
    }
    Failure failure = bench.failure(member);
    if (failure == null) {
      return result;
    }
    Fault fault = crashes.judge(failure);
    if (fault != null) {
      Specimen.Scene scene = new Specimen.Scene(specimens);
      Value passed =
          specimens.size() > 1
              ? scene.specimen(1)
              : argument == null
                  ? new Value.Null()
                  : new Value.Made(
                      new Members(program, Shape.of(Object.class)).constructor(), List.of());
      scene.call(0, member, member.parameters().isEmpty() ? List.of() : List.of(passed));
      reporter.accept(fault.cause(), fault.finding(scene.sequence()));
    }
    // One failure is enough, and a method that runs away would do so thousands of times.
    if (fault != null || failure.thrown() instanceof Error) {
      givenUp.add(method);
    }
    return null;
  }

  private void broken(Law law, List<Specimen> specimens) {
    Sequence sequence = law.sequence(specimens, this::member);
    broken(law.method(), law.rule, sequence, law.expectation(sequence));
  }

  private void broken(String method, String rule, Sequence sequence, Expectation expectation) {
    // Where hashCode is inherited, the fault lies with the class that overrode equals.
    Member member =
        member(
            method.equals("hashCode")
                    && !program.isUsers(member(method).declarer())
                    && methods.containsKey("equals")
                ? "equals"
                : method);
    Fault fault = Fault.at(FindingKind.OBJECT_CONTRACT, stacks.start(member), rule, rule);
    reporter.accept(fault.cause(), fault.finding(member, sequence, expectation));
  }

  private Member member(String method) {
    return Objects.requireNonNull(methods.get(method));
  }
}
