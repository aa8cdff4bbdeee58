package org.catwalk.engine.observe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.eclipse.jdt.annotation.Nullable;

/** Words how a player's calls end as the most that a test could assert of them. */
public final class Outcomes {
  private static final Expectation COMPLETES = new Expectation.Completes();
  private static final Expectation NOT_NULL = new Expectation.NotNull();

  private final Program program;
  private final Player player;
  private final Results results;
  private final Map<Class<?>, TypeName> exceptions = new HashMap<>();

  public Outcomes(Program program, Player player, Results results) {
    this.program = program;
    this.player = player;
    this.results = results;
  }

  Program program() {
    return program;
  }

  /** Whether both calls returned, or both threw the same type. */
  public static boolean endAlike(@Nullable Expectation one, @Nullable Expectation other) {
    return one instanceof Expectation.Throws first && other instanceof Expectation.Throws second
        ? first.type().equals(second.type())
        : one != null
            && other != null
            && !(one instanceof Expectation.Throws || other instanceof Expectation.Throws);
  }

  /** The outcome of each call, from fresh statics. They are null from one that was spoilt on. */
  public List<@Nullable Expectation> play(List<Call> sequence) {
    // Gets the first use of each class over with.
    player.play(sequence);
    player.play(List.of());
    List<@Nullable Expectation> all = new ArrayList<>();
    for (Call call : sequence) {
      if (!player.isSpoilt()) {
        player.add(call);
      }
      all.add(last());
    }
    return all;
  }

  /** The outcome of the player's last call; null when it was spoilt. */
  public @Nullable Expectation last() {
    int position = player.calls().size() - 1;
    Throwable thrown = player.thrown();
    if (player.isSpoilt()) {
      return null;
    } else if (thrown != null) {
      String message = isDeliberate() ? player.inspect(thrown::getMessage) : null;
      return new Expectation.Throws(
          exceptions.computeIfAbsent(thrown.getClass(), this::nameable),
          message != null && value(message, position) != null ? message : null);
    }
    Member member = player.calls().get(position).member();
    Object result = player.result(position);
    if (member.result().isVoid()) {
      return COMPLETES;
    }
    Value value = value(result, position);
    if (value != null) {
      return new Expectation.Returns(value);
    }
    Value same =
        result == null || member.kind() == Member.Kind.VARIABLE ? null : name(result, position);
    return same != null ? new Expectation.Same(same) : NOT_NULL;
  }

  /** The value of an object, in terms of the results before a position; null when it has none. */
  public @Nullable Value value(@Nullable Object object, int position) {
    if (object == null || Literals.exists(object)) {
      return results.of(object, part -> null);
    }
    player.charge(100);
    return player.inspect(() -> results.of(object, part -> name(part, position)));
  }

  /** The first result before a position that is this very object. */
  public @Nullable Value name(Object object, int position) {
    for (int i = 0; i < position; i++) {
      if (player.result(i) == object) {
        return new Value.Earlier(i);
      }
    }
    return null;
  }

  /** Whether the user's own code made what the last call threw, and so chose its words. */
  private boolean isDeliberate() {
    return program.points().get(player.raisedAt()) instanceof Point.Site site && site.makesObject();
  }

  private TypeName nameable(Class<?> thrown) {
    Class<?> type = thrown;
    while (!program.isVisible(type)) {
      type = Objects.requireNonNull(type.getSuperclass());
    }
    return TypeName.of(type);
  }
}
