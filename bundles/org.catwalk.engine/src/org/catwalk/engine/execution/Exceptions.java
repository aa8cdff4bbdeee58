package org.catwalk.engine.execution;

import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.checks.Crashes;
import org.catwalk.engine.checks.Failure;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.loading.Linkage;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.state.Hashing;
import org.catwalk.engine.store.Thrown;
import org.catwalk.engine.supervisor.Documentation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Turns the exceptions that end calls into endings. Stack traces are slow to fill in, so calls run
 * without; only the first to fail in a new way is run again with one, to be judged.
 */
final class Exceptions {
  private final Sandbox sandbox;
  private final Crashes crashes;
  private final Map<Long, @Nullable Known> known = new HashMap<>();
  private @Nullable Known last;
  private long lastKey;

  /** One way of failing, and its last description, which the next is likely to share. */
  private static final class Known {
    final Ending ending;
    final @Nullable String tracedMessage;
    @Nullable String message;
    @Nullable Thrown description;

    Known(Ending ending, @Nullable String tracedMessage) {
      this.ending = ending;
      this.tracedMessage = tracedMessage;
    }
  }

  Exceptions(Sandbox sandbox, Documentation documentation) {
    this.sandbox = sandbox;
    crashes = new Crashes(sandbox.program, documentation);
  }

  /**
   * How the call ended; null when it must first be run again with stack traces.
   *
   * @param traced whether it ran with them
   */
  @Nullable
  Ending ending(Call call, Throwable thrown, List<Call> prefix, boolean traced) {
    int site = sandbox.world.raisedAt;
    long identity = Hashing.mix(thrown.getClass().getName().hashCode(), site);
    boolean candidate =
        Crashes.isCandidate(thrown) && !sandbox.world.moment().excuse().covers(thrown);
    long nulls = thrown instanceof NullPointerException ? Provocation.nulls(call) : 0;
    boolean storedNull = thrown instanceof NullPointerException && Provocation.of(prefix).hasNull();
    boolean self =
        thrown instanceof ConcurrentModificationException
            && (Provocation.of(call).self() || Provocation.of(prefix).self());
    long key =
        candidate
            ? Hashing.mix(
                identity + sandbox.trace.signature(),
                nulls << 32 | 2L * call.operation() + (self || storedNull ? 1 : 0))
            : identity;
    Known way = last != null && key == lastKey ? last : known.get(key);
    if (way == null) {
      if (candidate && !traced) {
        return null;
      }
      Fault fault =
          !candidate
              ? null
              : crashes.judge(
                  new Failure(
                      call.member(), thrown, site, sandbox.trace.hits(), nulls, storedNull, self));
      Ending ending =
          new Ending(
              fault == null ? identity : ~identity, "throws " + name(thrown), fault, 0, true);
      // The user's own getMessage would add its branches to this one call's, and to no later one's.
      way = new Known(ending, candidate ? message(thrown) : null);
      known.put(key, way);
    }
    last = way;
    lastKey = key;
    return way.ending;
  }

  /** Describes the ending of the last call. */
  Thrown describe(Ending ending) {
    Known way = last;
    Throwable thrown = sandbox.trace.thrown();
    boolean fault = ending.fault() != null;
    if (way == null || way.ending != ending || thrown == null) {
      return new Thrown(ending.label(), fault);
    }
    String message = message(thrown);
    // The JVM words its own null pointer exceptions from their stack traces.
    if (message == null && thrown instanceof NullPointerException) {
      message = way.tracedMessage;
    }
    Thrown description = way.description;
    if (description == null || !Objects.equals(message, way.message)) {
      description =
          new Thrown(
              message == null
                  ? ending.label()
                  : ending.label() + ": " + Descriptions.brief(message),
              fault);
      way.description = description;
      way.message = message;
    }
    return description;
  }

  /** A class that is missing or does not fit would make every result doubtful. */
  static void refuseIfUnlinked(Call call, Throwable thrown) {
    Member member = call.member();
    Optional<CannotRunException> reason =
        Linkage.explain(thrown, member.owner().simple() + '.' + member.signature());
    if (reason.isPresent()) {
      throw new RefusedException(reason.get());
    }
  }

  private static String name(Throwable thrown) {
    String simple = thrown.getClass().getSimpleName();
    return simple.isEmpty() ? thrown.getClass().getName() : simple;
  }

  private @Nullable String message(Throwable thrown) {
    // The method may be the user's.
    sandbox.trace.allow(100_000);
    try {
      return Descriptions.message(thrown);
    } catch (RuntimeException | Abort | StackOverflowError e) {
      return null;
    } finally {
      sandbox.trace.allow(Long.MAX_VALUE);
    }
  }
}
