package org.catwalk.engine.validation;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Observers;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/** Asks objects that calls have returned what any caller could, under a lane's guard. */
final class Queries {
  private final Lane lane;
  private final Program program;
  private final Observers observers;
  private final Map<Class<?>, List<Member>> byClass = new HashMap<>();
  private final Map<String, Member> standard = new HashMap<>();

  /** A query did not return. Its cause is an exception only if the query threw one by itself. */
  static final class FailedException extends Exception {
    FailedException(@Nullable Throwable cause) {
      super(null, cause, false, false);
    }
  }

  Queries(Lane lane, Program program, Observers observers) {
    this.observers = observers;
    this.lane = lane;
    this.program = program;
  }

  /** The type by which callers know objects of a class. */
  Class<?> face(Class<?> type) {
    Class<?> face = type;
    // A neighbour may catch an exception, or name a constant, that the world cannot.
    boolean named = Throwable.class.isAssignableFrom(type) || type.isEnum();
    while (!isPublic(face) && !(named && isNeighbour(face))) {
      face = Objects.requireNonNullElse(face.getSuperclass(), Object.class);
    }
    if (face == type || face != Object.class && face != Record.class) {
      return face;
    }
    for (Class<?> hidden = type; hidden != null; hidden = hidden.getSuperclass()) {
      for (Class<?> implemented : hidden.getInterfaces()) {
        if ((isPublic(implemented) || isNeighbour(implemented))
            && implemented.getMethods().length > 0
            && !(implemented == Comparable.class && isNeighbour(type))) {
          return implemented;
        }
      }
    }
    return isNeighbour(type) ? type : Object.class;
  }

  private static boolean isPublic(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return Modifier.isPublic(type.getModifiers())
        && (outer == null || isPublic(outer))
        && type.getModule().isExported(type.getPackageName());
  }

  /** Whether the other classes of the target's package can name it. */
  private boolean isNeighbour(Class<?> type) {
    return type.getCanonicalName() != null
        && !Modifier.isPrivate(type.getModifiers())
        && type.getPackageName()
            .equals(program.target().substring(0, Math.max(0, program.target().lastIndexOf('.'))));
  }

  List<Member> of(Object object) {
    return byClass.computeIfAbsent(
        object.getClass(),
        type -> {
          Class<?> face = face(type);
          List<Member> all = observers.of(Shape.of(face));
          // A hidden class's text may well list its fields, and a record's repeats its queries.
          boolean worded =
              face == type
                  && Observers.hasText(object)
                  && !type.isRecord()
                  && (all.size() == 1 || !Nature.isJdk(type));
          return all.stream().filter(query -> worded || !query.name().equals("toString")).toList();
        });
  }

  @Nullable
  Object ask(Class<?> owner, String name, Object receiver) throws FailedException {
    return ask(
        standard.computeIfAbsent(
            owner.getName() + name, key -> new Members(program, Shape.of(owner)).method(name)),
        receiver);
  }

  Object require(Class<?> owner, String name, Object receiver) throws FailedException {
    Object answer = ask(owner, name, receiver);
    if (answer == null) {
      throw new FailedException(new NullPointerException());
    }
    return answer;
  }

  @Nullable
  Object ask(Member query, Object receiver) throws FailedException {
    if (!lane.mayQuery(query)) {
      throw new FailedException(null);
    }
    Object answer = lane.query(query, receiver);
    if (lane.trace().thrown() != null) {
      throw new FailedException(lane.trace().thrown());
    }
    return answer;
  }
}
