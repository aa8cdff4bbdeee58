package org.catwalk.engine.generation;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.inputs.Recipes;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.reach.Repertoire;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/** Adds the casts without which the compiler would choose another overload. */
final class Overloads {
  private static final List<Class<?>> WIDENING =
      List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

  private final Program program;
  private final Repertoire repertoire;
  final Recipes recipes;

  Overloads(Program program, Repertoire repertoire) {
    this.program = program;
    this.repertoire = repertoire;
    recipes = new Recipes(program);
  }

  /** The calls are those before it, whose results it may pass. */
  Call pin(Call call, List<Call> calls) {
    List<Value> arguments =
        new ArrayList<>(
            Value.rewrite(
                call.arguments(),
                value -> {
                  if (value instanceof Value.Made made
                      && !Nature.isJdk(repertoire.shape(made.maker().owner()).raw())) {
                    int first = made.maker().hasReceiver() ? 1 : 0;
                    List<Value> parts = new ArrayList<>(made.arguments());
                    pin(made.maker(), parts.subList(first, parts.size()), calls);
                    return made.with(parts);
                  }
                  return value;
                }));
    pin(call.member(), arguments.subList(0, call.member().parameters().size()), calls);
    return call.with(List.copyOf(arguments));
  }

  private void pin(Member member, List<Value> arguments, List<Call> calls) {
    Class<?>[] own =
        member.parameters().stream()
            .map(type -> repertoire.shape(type).raw())
            .toArray(Class<?>[]::new);
    for (int i = 0; i < own.length && member.kind() != Member.Kind.VARIABLE; i++) {
      int index = i;
      if (type(arguments.get(i), calls) != own[i]
          && rivals(member, own).stream()
              .anyMatch(
                  rival -> rival[index] != own[index] && wins(rival, own, arguments, calls))) {
        arguments.set(i, new Value.Cast(member.typing().parameters().get(i), arguments.get(i)));
      }
    }
  }

  private List<Class<?>[]> rivals(Member member, Class<?>[] own) {
    boolean constructor =
        member.kind() == Member.Kind.CONSTRUCTOR || member.kind() == Member.Kind.INNER_CONSTRUCTOR;
    return new Members(program, repertoire.shape(member.owner()))
        .visible().stream()
            .filter(
                other ->
                    (other instanceof Method
                            ? !constructor && other.getName().equals(member.name())
                            : constructor)
                        && other.getParameterCount() == own.length)
            .map(Executable::getParameterTypes)
            .toList();
  }

  /** Whether the rival accepts the arguments, and the member is not plainly the better choice. */
  private boolean wins(Class<?>[] rival, Class<?>[] own, List<Value> arguments, List<Call> calls) {
    boolean narrower = true;
    boolean ownBoxes = false;
    boolean rivalBoxes = false;
    for (int i = 0; i < own.length; i++) {
      Value argument = arguments.get(i);
      Class<?> type = type(argument, calls);
      if (type == null
          ? rival[i].isPrimitive() || argument instanceof Value.Lambda && !rival[i].isInterface()
          : !widens(type, rival[i])
              && !widens(Shape.boxed(type), rival[i])
              && !widens(
                  java.lang.invoke.MethodType.methodType(type).unwrap().returnType(), rival[i])) {
        return false;
      }
      narrower &= widens(own[i], rival[i]);
      ownBoxes |= type != null && !widens(type, own[i]);
      rivalBoxes |= type != null && !widens(type, rival[i]);
    }
    return ownBoxes == rivalBoxes ? !narrower : ownBoxes;
  }

  private static boolean widens(Class<?> from, Class<?> to) {
    int start = from == char.class ? WIDENING.indexOf(short.class) : WIDENING.indexOf(from);
    return to.isAssignableFrom(from) || start >= 0 && WIDENING.indexOf(to) > start;
  }

  /** Null for null and for a lambda. */
  private @Nullable Class<?> type(Value value, List<Call> calls) {
    Object constant =
        value instanceof Value.Literal literal
            ? literal.constant()
            : value instanceof Value.Counter counter ? counter.first() : null;
    if (constant != null) {
      return java.lang.invoke.MethodType.methodType(constant.getClass()).unwrap().returnType();
    } else if (value instanceof Value.ArrayOf array) {
      return repertoire.shape(array.component()).raw().arrayType();
    }
    TypeName name =
        value instanceof Value.Made made
            ? made.maker().typing().result()
            : value instanceof Value.Earlier earlier
                ? calls.get(earlier.call()).member().typing().result()
                : value instanceof Value.Cast cast ? cast.type() : null;
    return name != null
        ? repertoire.shape(name).raw()
        : value instanceof Value.ClassOf ? Class.class : null;
  }
}
