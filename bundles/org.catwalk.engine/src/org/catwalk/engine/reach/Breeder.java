package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Makes a new sequence by changing one that has run. */
public final class Breeder {
  private static final int LONGEST = 48;

  private final SplittableRandom random;
  private final Repertoire repertoire;
  private final ValueChanges values;
  private List<Call> calls = new ArrayList<>();

  /** For each call, whether it gives an object worth calling; guessed for new calls. */
  private List<Boolean> objects = new ArrayList<>();

  Breeder(SplittableRandom random, Repertoire repertoire, ValueChanges values) {
    this.random = random;
    this.repertoire = repertoire;
    this.values = values;
  }

  /** A sequence of one opening, and what it needs. */
  List<Call> open(int operation) {
    calls = new ArrayList<>();
    objects = new ArrayList<>();
    add(0, operation, 0);
    return calls;
  }

  /** With one more call at the end. */
  List<Call> extend(Attempt parent, int operation, int receiver) {
    begin(parent);
    dropThrow(parent);
    add(calls.size(), operation, receiver);
    return calls;
  }

  /**
   * After one to three random changes.
   *
   * @param aim what the condition that is to be turned compared, if there is one
   * @param mate a sequence to borrow calls from
   */
  List<Call> breed(Attempt parent, Gauge.@Nullable Compared aim, Attempt mate) {
    begin(parent);
    if (!parent.asked().isEmpty() && random.nextInt(3) == 0 && answer(parent)) {
      return calls;
    }
    // Calls that play no part would pile up, and slow every descendant down.
    for (int i = calls.size() - 2; i >= 0; i--) {
      if (repertoire.isIdle(calls.get(i).operation())
          || calls.get(i).times() > 8 && random.nextInt(4) == 0) {
        remove(i);
      }
    }
    for (int changes = random.nextInt(3) > 0 ? 1 : random.nextInt(2, 5);
        changes > 0 && !calls.isEmpty();
        changes--) {
      int choice = random.nextInt(100);
      Gauge.Compared compared =
          aim != null && random.nextInt(4) > 0
              ? aim
              : parent.compared().isEmpty()
                  ? null
                  : parent.compared().get(random.nextInt(parent.compared().size()));
      if (choice < 55 && changeArgument(choice < 20 ? compared : null)) {
        continue;
      } else if (choice % 45 < 5 && calls.size() > 1) {
        remove(random.nextInt(calls.size()));
      } else if (choice % 45 < 8) {
        repeat(random.nextInt(calls.size()));
      } else if (choice % 45 < 13) {
        borrow(mate);
      } else if (choice % 45 < 16) {
        restart();
      } else if (calls.size() < LONGEST) {
        grow(parent, choice % 45);
      }
    }
    return calls;
  }

  private void begin(Attempt parent) {
    calls = new ArrayList<>(parent.calls());
    objects = new ArrayList<>();
    List<Object> nearby = new ArrayList<>(parent.results());
    for (int i = 0; i < calls.size(); i++) {
      objects.add(parent.objects().get(i));
      Value.visit(
          calls.get(i).arguments(),
          value -> {
            if (value instanceof Value.Literal literal && nearby.size() < 60) {
              nearby.add(literal.constant());
            }
          });
    }
    values.scalars.nearby = nearby;
  }

  private void dropThrow(Attempt parent) {
    if (parent.threw()
        && !calls.isEmpty()
        && calls.get(calls.size() - 1).operation()
            == parent.calls().get(parent.calls().size() - 1).operation()) {
      remove(calls.size() - 1);
    }
  }

  private void grow(Attempt parent, int choice) {
    if (choice < 24) {
      dropThrow(parent);
    } else if (choice < 27 && calls.size() > 1) {
      remove(calls.size() - 1);
    }
    int position =
        choice < 27 || calls.size() < 2
            ? calls.size()
            : random.nextBoolean() ? calls.size() - 1 : random.nextInt(1, calls.size());
    Call added = addAny(position);
    // Several of one operation fill a container in an order that no loop would.
    for (int more = choice >= 41 ? random.nextInt(1, 12) : 0;
        more > 0 && added != null && !repertoire.isIdle(added.operation());
        more--) {
      add(Math.max(position + 1, calls.size() - 1), added.operation(), added.receiver());
    }
  }

  private @Nullable Call addAny(int position) {
    int likely =
        calls.isEmpty() || random.nextBoolean() ? 0 : calls.get(calls.size() - 1).receiver();
    int receiver = random.nextInt(3) > 0 && likely < position && objects.get(likely) ? likely : -1;
    for (int tries = 0; receiver < 0 && position > 0 && tries < 5; tries++) {
      int index = random.nextBoolean() ? position - 1 : random.nextInt(position);
      receiver = objects.get(index) ? index : -1;
    }
    List<Integer> choices =
        receiver < 0 || random.nextInt(12) == 0
            ? List.of()
            : repertoire.methodsOf(calls.get(receiver));
    choices = choices.isEmpty() ? repertoire.openings : choices;
    int operation = -1;
    for (int tries = 0;
        tries < 8
            && !choices.isEmpty()
            && (operation < 0 || position < calls.size() && repertoire.isIdle(operation));
        tries++) {
      operation = choices.get(random.nextInt(choices.size()));
    }
    if (operation >= 0 && position < calls.size() && repertoire.isIdle(operation)) {
      return interpose(position, operation, receiver);
    }
    return operation < 0 ? null : add(position, operation, receiver);
  }

  /** Has later calls use what a new call gives, as they must where objects do not change. */
  private @Nullable Call interpose(int position, int operation, int receiver) {
    TypeName type = repertoire.operation(operation).member().typing().result();
    if (receiver >= 0
        && type.equals(calls.get(receiver).member().typing().result())
        && add(position, operation, receiver) != null) {
      for (int i = position + 1; i < calls.size(); i++) {
        calls.set(i, calls.get(i).renumbered(old -> old == receiver ? position : old));
      }
    }
    return null;
  }

  private @Nullable Call add(int position, int operation, int receiver) {
    Callable callable = repertoire.operation(operation);
    List<Value> arguments = new ArrayList<>();
    for (Shape parameter : callable.parameters()) {
      Value value = argument(callable, parameter, position);
      if (value == null) {
        return null;
      }
      arguments.add(value);
    }
    arguments.addAll(repertoire.inputs().injections(operation));
    Call call =
        new Call(
            operation,
            callable.member(),
            callable.member().hasReceiver() ? receiver : 0,
            List.copyOf(arguments));
    insert(position, call);
    return call;
  }

  private void insert(int position, Call call) {
    Edits.insert(calls, position, call);
    objects.add(position, call.times() == 1 && !repertoire.methodsOf(call).isEmpty());
  }

  private @Nullable Value argument(Callable callable, Shape parameter, int position) {
    boolean equality = callable.member().isEquals();
    boolean buildable = !repertoire.values(parameter).isEmpty();
    for (int tries =
            parameter.raw().isPrimitive() || parameter.raw() == Object.class && !equality
                ? 0
                : buildable ? random.nextInt(3) : 6;
        tries > 0 && position > 0;
        tries--) {
      int index = random.nextInt(position);
      Call earlier = calls.get(index);
      if (earlier.times() == 1 && repertoire.result(earlier.member()).fits(parameter)) {
        return new Value.Earlier(index);
      }
    }
    return values.fresh(equality && random.nextInt(4) > 0 ? repertoire.subject() : parameter);
  }

  private boolean changeArgument(Gauge.@Nullable Compared compared) {
    for (int tries = 0; tries < 8; tries++) {
      int position = random.nextInt(3) == 0 ? calls.size() - 1 : random.nextInt(calls.size());
      Call call = calls.get(position);
      int index = call.arguments().isEmpty() ? -1 : random.nextInt(call.arguments().size());
      Value value = index < 0 ? null : call.arguments().get(index);
      if (value == null
          || compared != null && tries < 2 && !ValueChanges.matches(value, compared)) {
        continue;
      }
      Value changed = values.change(value, compared);
      if (index < call.passed().size()
          && call.operation() >= 0
          && (changed.equals(value)
              || random.nextInt(value instanceof Value.Literal ? 12 : 4) == 0)) {
        Callable callable = repertoire.operation(call.operation());
        Shape parameter = callable.parameters().get(index);
        if (call.times() == 1 && random.nextInt(4) == 0 && cloneFor(position, index, parameter)) {
          return true;
        }
        changed = argument(callable, parameter, position);
      }
      if (changed != null) {
        calls.set(position, call.with(InputSpace.with(call.arguments(), index, changed)));
        return true;
      }
    }
    return false;
  }

  /**
   * Passes a second object that was made and changed as the first was, for later changes to part.
   */
  private boolean cloneFor(int position, int index, Shape parameter) {
    if (position == 0
        || position + calls.size() > LONGEST
        || !repertoire.result(calls.get(0).member()).fits(parameter)) {
      return false;
    }
    int copied = random.nextBoolean() ? position : random.nextInt(1, position + 1);
    for (int i = 0; i < copied; i++) {
      insert(position + i, calls.get(i).renumbered(old -> position + old));
    }
    Call call = calls.get(position + copied);
    calls.set(
        position + copied,
        call.with(InputSpace.with(call.arguments(), index, new Value.Earlier(position))));
    return true;
  }

  private boolean answer(Attempt parent) {
    int position = random.nextBoolean() ? calls.size() - 1 : random.nextInt(calls.size());
    List<Member> asked =
        position < parent.asked().size() ? parent.asked().get(position) : List.of();
    Call call = calls.get(position);
    if (asked.isEmpty() || call.times() > 1) {
      return false;
    }
    Member method = asked.get(random.nextInt(asked.size()));
    List<Value> answers = repertoire.inputs().answers(method);
    List<Value> arguments = new ArrayList<>(call.arguments());
    if (random.nextInt(Collections.frequency(asked, method) > 1 ? 2 : 8) > 0) {
      arguments.removeIf(
          value -> value instanceof Value.Answer known && known.method().equals(method));
    }
    arguments.add(
        answers.get(
            random.nextInt(random.nextBoolean() ? answers.size() : Math.min(4, answers.size()))));
    calls.set(position, call.with(List.copyOf(arguments)));
    return true;
  }

  private void remove(int position) {
    for (int i = position + 1; i < calls.size(); i++) {
      Call later = calls.get(i);
      if (later.member().hasReceiver() && later.receiver() == position
          || later.uses().get(position)) {
        return;
      }
    }
    calls = Edits.without(calls, position, position + 1);
    objects.remove(position);
  }

  /** Calls again, or in a loop in which some arguments count up. */
  private void repeat(int position) {
    Call call = calls.get(position);
    if (calls.size() >= LONGEST
        || repertoire.isIdle(call.operation())
        || call.arguments().size() > call.passed().size()
        || Value.any(
            call.arguments(), value -> value instanceof Value.Made made && made.adjusts())) {
      return;
    } else if (random.nextInt(3) == 0) {
      insert(random.nextInt(position + 1, calls.size() + 1), call);
      return;
    }
    Call counted = Edits.counting(call, value -> random.nextBoolean());
    Value times = values.change(new Value.Repeat(random.nextInt(2, 40)), null);
    insert(
        position,
        Edits.repeated(
            counted,
            random.nextBoolean()
                ? ((Value.Repeat) times).times()
                : 1 + (1 << random.nextInt(1, 8))));
  }

  /** Goes on as another sequence did with its own first object, or passes one of its values. */
  private void borrow(Attempt mate) {
    if (calls.isEmpty()
        || !objects.get(0)
        || !mate.calls()
            .get(0)
            .member()
            .typing()
            .result()
            .equals(calls.get(0).member().typing().result())) {
      return;
    }
    int position = random.nextBoolean() ? calls.size() : Math.max(1, calls.size() - 1);
    int from = random.nextInt(mate.calls().size());
    int[] moved = new int[mate.calls().size()];
    for (int i = Math.max(1, from); i < moved.length && calls.size() < LONGEST; i++) {
      Call call = mate.calls().get(i);
      if (call.uses().stream().allMatch(used -> used == 0 || moved[used] > 0)) {
        moved[i] = position;
        insert(position++, call.renumbered(old -> moved[old]));
      }
    }
  }

  /** Makes an object in another way. */
  private void restart() {
    int position = random.nextBoolean() ? 0 : random.nextInt(calls.size());
    TypeName type = calls.get(position).member().typing().result();
    for (int tries = 0;
        tries < 4 && !repertoire.openings.isEmpty() && objects.get(position);
        tries++) {
      int operation = repertoire.openings.get(random.nextInt(repertoire.openings.size()));
      if (repertoire.operation(operation).member().typing().result().equals(type)
          && add(position, operation, 0) != null) {
        calls.replaceAll(call -> call.renumbered(old -> old == position + 1 ? position : old));
        remove(position + 1);
        return;
      }
    }
  }
}
