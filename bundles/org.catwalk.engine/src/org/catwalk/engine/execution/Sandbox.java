package org.catwalk.engine.execution;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.instrument.SearchProbes;
import org.catwalk.engine.loading.LaneLoader;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Cases;
import org.catwalk.engine.probe.Host;
import org.catwalk.engine.probe.Recorder;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.state.Fingerprinter;
import org.catwalk.engine.state.Statics;
import org.eclipse.jdt.annotation.Nullable;

/** One lane's copy of the user's classes, with the statics, trace and world that go with it. */
final class Sandbox implements Host {
  final Program program;
  final Trace trace = new Trace(this);
  final LaneWorld world;
  final LaneLoader loader;
  final Statics statics;
  final long timeoutMillis;

  private final Map<Integer, Optional<Statics.Root>> probedFields = new ConcurrentHashMap<>();
  private final Map<Member, Optional<Statics.Root>> constants = new HashMap<>();

  /** Grows whenever a class is loaded or initialised. */
  int classEvents;

  /** Whether some class reads stack traces, which must then always be filled in. */
  boolean alwaysTracing;

  /** Must be made on the thread that will make the calls. */
  Sandbox(Program program, Settings settings, boolean sampling, @Nullable SearchProbes probes) {
    this.program = program;
    timeoutMillis = Math.min(settings.get(Settings.CALL_TIMEOUT), Integer.MAX_VALUE * 1000L);
    world = new LaneWorld(trace, timeoutMillis);
    loader = new LaneLoader(program, new Recorder(trace, sampling), this::loaded, probes);
    statics = new Statics(trace, settings.get(Settings.TREE_DEPTH));
    trace.reserve(1);
  }

  private void loaded() {
    classEvents++;
    trace.reserve(program.points().size());
    alwaysTracing = program.readsStackTraces();
  }

  /** A constant that CatWalk itself reads is in use like one that the user's code reads. */
  void touch(Member constant) {
    constants
        .computeIfAbsent(constant, key -> root(key.declarer(), key.name(), 0))
        .ifPresent(statics::touch);
  }

  @Override
  public void touch(int probe) {
    if (!probedFields.containsKey(probe)) {
      Point.StaticField field = (Point.StaticField) program.points().get(probe);
      // Not computeIfAbsent: finding the field runs an initialiser, which may come back here.
      probedFields.put(probe, root(field.owner(), field.name(), probe));
    }
    Optional<Statics.Root> root = probedFields.getOrDefault(probe, Optional.empty());
    if (root.isPresent()) {
      statics.touch(root.get());
    } else {
      trace.setKnown(probe, true);
    }
  }

  @Override
  public void initialising(String className) {
    classEvents++;
    world.initialising(className);
  }

  @Override
  public Cases cases(int probe) {
    return ((Point.Switch) program.points().get(probe)).cases();
  }

  @Override
  public void lambda(Class<?> generated, int probe) {
    Fingerprinter.nameLambda(generated, ((Point.Lambda) program.points().get(probe)).name());
  }

  @Override
  public Abort abort(Abort.Reason reason, String message) {
    return world.abort(reason, message);
  }

  /** Initialises the field's class, as the use that follows would. Empty for a library's field. */
  private Optional<Statics.Root> root(String owner, String name, int probe) {
    try {
      Field field = declaration(Class.forName(owner, false, loader), name);
      if (field == null || !program.isUsers(field.getDeclaringClass().getName())) {
        return Optional.empty();
      }
      Class.forName(field.getDeclaringClass().getName(), true, loader);
      return Optional.of(statics.root(field, probe));
    } catch (ClassNotFoundException e) {
      // The use itself will raise the proper error.
      return Optional.empty();
    }
  }

  private static @Nullable Field declaration(@Nullable Class<?> owner, String name) {
    if (owner == null) {
      return null;
    }
    for (Field field : owner.getDeclaredFields()) {
      if (field.getName().equals(name)) {
        return field;
      }
    }
    for (Class<?> implemented : owner.getInterfaces()) {
      Field field = declaration(implemented, name);
      if (field != null) {
        return field;
      }
    }
    return declaration(owner.getSuperclass(), name);
  }
}
