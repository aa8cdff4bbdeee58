package org.catwalk.engine.guard;

import static org.catwalk.engine.guard.Operand.THIS;
import static org.catwalk.engine.guard.Operand.field;
import static org.catwalk.engine.guard.Operand.parameter;

import java.util.List;
import org.catwalk.engine.hooks.ClockHooks;
import org.catwalk.engine.hooks.HashHooks;
import org.catwalk.engine.hooks.RandomHooks;

/**
 * The places where the JDK reads the clock, randomness or a hash order for its caller. Native
 * methods cannot be patched, so {@link Rewiring} redirects the calls to those.
 */
final class ChancePatches {
  private ChancePatches() {}

  static List<ClassPatch> clock() {
    Edit millis = new Edit.Filter("currentTimeMillis", Hook.of(ClockHooks.class, "millis"));
    return List.of(
        new ClassPatch("java/time/Clock")
            .edit("currentInstant(", new Edit.After(Hook.of(ClockHooks.class, "instant"))),
        new ClassPatch("java/time/Clock$SystemClock").edit("millis(", millis),
        new ClassPatch("java/time/Clock$SystemInstantSource").edit("millis(", millis),
        new ClassPatch("java/util/Date").edit("<init>()", millis),
        new ClassPatch("java/util/GregorianCalendar").edit("<init>(", millis),
        new ClassPatch("java/util/JapaneseImperialCalendar").edit("<init>(", millis),
        new ClassPatch("sun/util/locale/provider/CalendarProviderImpl")
            .edit("getInstance(", millis));
  }

  /** Math.random and Collections.shuffle draw from a Random that has no seed. */
  static List<ClassPatch> randomness() {
    Operand seed = field("seed", "java/util/concurrent/atomic/AtomicLong");
    return List.of(
        new ClassPatch("java/util/Random")
            .edit("<init>()", new Edit.After(random("markUnseeded", seed)))
            .edit(
                "next(I",
                new Edit.Instead(random("isUnseeded", seed), random("next", parameter(0)))),
        new ClassPatch("java/util/concurrent/ThreadLocalRandom")
            .edit("nextSeed(", new Edit.After(random("seed"))),
        new ClassPatch("java/security/SecureRandom")
            .edit("nextBytes(", new Edit.After(random("overwrite", parameter(0))))
            .edit("generateSeed(", new Edit.After(random("bytes"))));
  }

  static List<ClassPatch> hashOrder() {
    Edit salt = new Edit.Filter("SALT32L", Hook.of(HashHooks.class, "salt"));
    Edit direction = new Edit.Filter("REVERSE", Hook.of(HashHooks.class, "direction"));
    Edit pairOrder = new Edit.Filter("REVERSE", Hook.of(HashHooks.class, "pairOrder"));
    String immutable = "java/util/ImmutableCollections$";
    return List.of(
        new ClassPatch("java/lang/Object")
            .edit(
                "toString(",
                new Edit.Filter("hashCode", Hook.of(HashHooks.class, "printed", THIS))),
        new ClassPatch("java/lang/Enum")
            .edit("hashCode(", new Edit.After(Hook.of(HashHooks.class, "enumHash", THIS))),
        new ClassPatch(immutable + "Set12")
            .edit("toArray(", pairOrder)
            .editIfPresent("forEach(", pairOrder),
        new ClassPatch(immutable + "Set12$1").edit("next(", pairOrder),
        new ClassPatch(immutable + "SetN$SetNIterator")
            .edit("<init>(", salt)
            .edit("next", direction),
        new ClassPatch(immutable + "MapN$MapNIterator")
            .edit("<init>(", salt)
            .edit("next", direction));
  }

  private static Hook random(String name, Operand... operands) {
    return Hook.of(RandomHooks.class, name, operands);
  }
}
