package org.catwalk.engine.validation;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Typing;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Finds the members that an oracle names. */
record Overloads(Program program, TypeWords types) {

  /** A value, and the binary name of the type that it was spelt with; empty if that tells none. */
  record Argument(Value value, String type) {}

  /**
   * The constructor or method that takes exactly these types or else the narrowest that takes them.
   */
  Member choose(Shape owner, @Nullable String method, boolean isStatic, List<Argument> arguments)
      throws GoneException {
    Members members = new Members(program, owner);
    Executable best = null;
    Executable[] candidates =
        method == null
            ? owner.raw().getDeclaredConstructors()
            : methods(owner, method).toArray(new Method[0]);
    for (Executable candidate : candidates) {
      Class<?>[] parameters = candidate.getParameterTypes();
      if (parameters.length != arguments.size()
          || Modifier.isPrivate(candidate.getModifiers())
          || Modifier.isStatic(candidate.getModifiers()) != isStatic) {
        continue;
      } else if (IntStream.range(0, parameters.length)
          .allMatch(i -> parameters[i].getName().equals(arguments.get(i).type))) {
        return members.of(candidate).member();
      } else if (admits(parameters, arguments) && (best == null || isNarrower(candidate, best))) {
        best = candidate;
      }
    }
    if (best == null) {
      String name = method == null ? owner.raw().getSimpleName() : method;
      throw new GoneException(name + (arguments.isEmpty() ? "()" : " with these arguments"));
    }
    return members.of(best).member();
  }

  Member constant(Shape owner, String name) throws GoneException {
    Field field = field(owner, name);
    if (!Modifier.isStatic(field.getModifiers()) || Modifier.isPrivate(field.getModifiers())) {
      throw new GoneException(name);
    }
    return new Members(program, owner).constant(field).member();
  }

  /** For {@code Type::method(Parameter)}, or {@code Type::field} as the target of an assignment. */
  Member referent(Term reference) throws GoneException {
    Shape owner = owner(reference);
    String name = reference.head().substring(reference.head().lastIndexOf(':') + 1);
    if (reference.form() == Term.Form.ATOM) {
      Field field = field(owner, name);
      TypeName none = TypeName.of(void.class);
      Typing typing =
          new Typing(
              List.of(new Generics(owner).resolve(field.getGenericType()).name()),
              List.of(name),
              none,
              List.of(),
              false);
      return new Member(
          Member.Kind.ASSIGNMENT,
          owner.name(),
          field.getDeclaringClass().getName(),
          name,
          List.of(TypeName.of(field.getType())),
          none,
          false,
          false,
          0,
          typing);
    }
    List<Class<?>> parameters = new ArrayList<>();
    for (Term parameter : reference.parts()) {
      parameters.add(types.read(parameter.head()).raw());
    }
    for (Method method : methods(owner, name)) {
      if (List.of(method.getParameterTypes()).equals(parameters)) {
        return new Members(program, owner).of(method).member();
      }
    }
    throw new GoneException(reference.text());
  }

  Shape owner(Term reference) throws GoneException {
    return types.read(reference.head().substring(0, Math.max(0, reference.head().indexOf("::"))));
  }

  /** The public ones, then those that only their package can call, such as an injected setter. */
  private List<Method> methods(Shape owner, String name) {
    List<Method> methods = new ArrayList<>(new Members(program, owner).methods());
    for (Class<?> type = owner.raw();
        type != null && program.isUsers(type.getName());
        type = type.getSuperclass()) {
      Stream.of(type.getDeclaredMethods())
          .filter(
              method ->
                  (method.getModifiers() & (Modifier.PUBLIC | Modifier.PRIVATE)) == 0
                      && !method.isSynthetic())
          .forEach(methods::add);
    }
    methods.removeIf(method -> !method.getName().equals(name));
    return methods;
  }

  private static Field field(Shape owner, String name) throws GoneException {
    List<Field> fields = new ArrayList<>(List.of(owner.raw().getFields()));
    for (Class<?> type = owner.raw(); type != null; type = type.getSuperclass()) {
      fields.addAll(List.of(type.getDeclaredFields()));
    }
    return fields.stream()
        .filter(field -> field.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new GoneException(name));
  }

  private boolean admits(Class<?>[] parameters, List<Argument> arguments) throws GoneException {
    for (int i = 0; i < parameters.length; i++) {
      if (!admits(parameters[i], arguments.get(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean admits(Class<?> parameter, Argument argument) throws GoneException {
    Value value = argument.value;
    Class<?> boxed = Shape.boxed(parameter);
    if (value instanceof Value.Literal literal) {
      return boxed.isInstance(literal.constant());
    } else if (value instanceof Value.Made made) {
      // A generic maker gives more than its erasure says.
      return boxed.isAssignableFrom(load(made.maker().result(), ""))
          || boxed.isAssignableFrom(load(made.maker().typing().result(), ""));
    } else if (value instanceof Value.ArrayOf array) {
      return parameter.isAssignableFrom(load(array.component(), "[]"));
    } else if (value instanceof Value.Lambda lambda) {
      return parameter.isAssignableFrom(load(lambda.type(), ""));
    } else if (value instanceof Value.Stub stub) {
      return parameter.isAssignableFrom(load(stub.type(), ""));
    }
    return value instanceof Value.Earlier || !parameter.isPrimitive();
  }

  private Class<?> load(TypeName type, String suffix) throws GoneException {
    return Shape.boxed(types.read(types.spell(type) + suffix).raw());
  }

  private static boolean isNarrower(Executable one, Executable other) {
    return IntStream.range(0, one.getParameterCount())
        .allMatch(
            i ->
                Shape.boxed(other.getParameterTypes()[i])
                    .isAssignableFrom(Shape.boxed(one.getParameterTypes()[i])));
  }
}
