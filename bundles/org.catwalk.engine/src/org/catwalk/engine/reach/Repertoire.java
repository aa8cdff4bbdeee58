package org.catwalk.engine.reach;

import java.io.Closeable;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.instrument.Constants;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Purity;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Permissions;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Convention;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * All that a test could call, numbered: the protocol's operations, the class's other members, and
 * the methods of the objects that calls return.
 */
public final class Repertoire {
  /** Of the JDK's methods, those through which the user's views and iterators are used. */
  private static final List<Class<?>> VIEWS =
      List.of(
          Iterator.class,
          Enumeration.class,
          Iterable.class,
          Map.class,
          Map.Entry.class,
          Comparator.class,
          Closeable.class,
          CharSequence.class);

  private final Program program;
  private final Protocol protocol;
  private final Inputs inputs;
  private final Permissions permissions;
  private final ClassLoader loader;
  private final List<Callable> operations = new ArrayList<>();
  private final Map<Member, Integer> numbers = new HashMap<>();
  private final Map<TypeName, Shape> shapes = new HashMap<>();
  private final Map<TypeName, List<Integer>> methods = new HashMap<>();
  private final Map<TypeName, List<Callable>> adjustments = new HashMap<>();
  private final Set<String> mentioned = new LinkedHashSet<>();
  private final Map<Shape, List<Shape>> narrower = new HashMap<>();
  private final BitSet internal = new BitSet();
  private final Map<Integer, Boolean> idle = new HashMap<>();

  /** The operations that need no object. */
  final List<Integer> openings = new ArrayList<>();

  /** Null when the class has no code of its own for serialisation. */
  final @Nullable RoundTrip roundTrip;

  public Repertoire(Program program, Protocol protocol, Inputs inputs, Permissions permissions) {
    this.program = program;
    this.protocol = protocol;
    this.inputs = inputs;
    this.permissions = permissions;
    loader = Objects.requireNonNull(protocol.type().raw().getClassLoader());
    for (Callable operation : protocol.operations()) {
      numbers.putIfAbsent(operation.member(), operations.size());
      if (!operation.member().hasReceiver()
          && operation.member().kind() != Member.Kind.INITIALISER) {
        openings.add(operations.size());
      }
      internal.set(operations.size(), isRecent(operation.member()));
      operations.add(operation);
    }
    roundTrip =
        RoundTrip.of(
            program,
            protocol.type(),
            (members, executable) -> {
              int number = add(members, executable);
              return number < 0
                  ? null
                  : new Call(number, operations.get(number).member(), List.of());
            });
    addOpenings(protocol.type());
    program.nest().forEach(name -> mentioned.addAll(Constants.classes(program.parse(name))));
    mentioned.addAll(List.of("java.lang.Double", "java.lang.Long", "java.lang.StringBuilder"));
  }

  public Callable operation(int number) {
    return operations.get(number);
  }

  public int size() {
    return operations.size();
  }

  public List<Integer> openings() {
    return openings;
  }

  /** Whether the operation seems to change nothing, so that only its result can matter. */
  boolean isIdle(int operation) {
    return idle.computeIfAbsent(
        operation,
        key -> {
          Member member = operations.get(key).member();
          return !member.result().isVoid()
              && (member.kind() == Member.Kind.CONSTRUCTOR
                  || program.isUsers(member.declarer()) && new Purity(program).holds(member));
        });
  }

  /** Whether it is a last resort: above all one that is not public, and may rely on its callers. */
  public boolean isInternal(Call call) {
    return call.operation() >= 0 && internal.get(call.operation());
  }

  /** The type of a variable that holds the member's result. */
  public Shape result(Member member) {
    return shape(member.typing().result());
  }

  public Shape shape(TypeName name) {
    return shapes.computeIfAbsent(name, key -> Shape.named(key, loader));
  }

  /** The operations on what a call gave. Those that the class under test declares come twice. */
  List<Integer> methodsOf(Call call) {
    return methods.computeIfAbsent(
        call.member().typing().result(), name -> findMethods(shape(name)));
  }

  /**
   * The void and fluent methods that change what a maker gives, if that is one of the user's
   * objects.
   */
  List<Callable> adjustments(Value.Made made) {
    TypeName type = made.adjusts() ? made.maker().owner() : made.maker().typing().result();
    if (Nature.isJdk(shape(type).raw()) || made.maker().kind() == Member.Kind.CONSTANT) {
      return List.of();
    }
    return adjustments.computeIfAbsent(type, this::findAdjustments);
  }

  private List<Callable> findAdjustments(TypeName name) {
    Shape type = shape(name);
    List<Callable> found = new ArrayList<>();
    findMethods(type).stream()
        .filter(number -> !internal.get(number))
        .map(operations::get)
        .filter(
            method ->
                method.member().result().isVoid()
                    || method.member().typing().result().equals(name)
                        && !method.parameters().isEmpty())
        .forEach(found::add);
    for (Field field : type.raw().getDeclaredFields()) {
      // Where the class is public, a field that is not is nobody else's to set.
      int modifiers = field.getModifiers();
      if ((modifiers & (Modifier.STATIC | Modifier.FINAL)) == 0
          && !field.isSynthetic()
          && !type.hasWildcard()
          && (Modifier.isPublic(modifiers)
              || !Modifier.isPublic(type.raw().getModifiers())
                  && program.isVisible(modifiers, type.raw()))) {
        found.add(new Members(program, type).assignment(field));
      }
    }
    return found;
  }

  /** The subtypes that the code tests for, or casts to, and that have values. */
  List<Shape> narrower(Shape type) {
    return narrower.computeIfAbsent(
        type,
        key -> {
          Set<Shape> found = new LinkedHashSet<>();
          for (String name :
              Modifier.isFinal(key.raw().getModifiers()) ? Set.<String>of() : mentioned) {
            try {
              Class<?> raw = Class.forName(name, false, loader);
              Shape shape =
                  raw != key.raw() && key.raw().isAssignableFrom(raw) && program.isVisible(raw)
                      ? raw.isArray() ? Shape.of(raw) : Generics.specialise(raw, key)
                      : null;
              if (shape != null && !values(shape).isEmpty()) {
                found.add(shape);
              }
            } catch (ClassNotFoundException | LinkageError e) {
              // It belongs to a library that the class under test can do without.
              continue;
            }
          }
          return List.copyOf(found);
        });
  }

  List<Value> values(Shape type) {
    return inputs.values(type);
  }

  Inputs inputs() {
    return inputs;
  }

  public Shape subject() {
    return protocol.type();
  }

  private void addOpenings(Shape type) {
    Class<?> raw = type.raw();
    Members members = new Members(program, type);
    boolean instances = raw != protocol.type().raw() || protocol.convention() != Convention.STATIC;
    for (Executable executable : members.visible()) {
      boolean opens =
          executable instanceof Method ? Modifier.isStatic(executable.getModifiers()) : instances;
      if (opens
          && program.isInNest(executable.getDeclaringClass().getName())
          && !(raw.isEnum() && executable.getName().matches("values|valueOf"))) {
        int number = add(members, executable);
        if (number >= protocol.size()) {
          openings.add(number);
        }
      }
    }
    Class<?>[] nested = raw.getDeclaredClasses();
    Arrays.sort(nested, Comparator.comparing(Class::getName));
    for (Class<?> inner : nested) {
      if (program.isVisible(inner) && !inner.isInterface()) {
        addOpenings(Generics.instantiate(inner));
      }
    }
  }

  private List<Integer> findMethods(Shape type) {
    Class<?> raw = type.raw();
    List<Integer> found = new ArrayList<>();
    if (raw.isArray()
        || raw.isPrimitive()
        || Nature.isValue(raw)
        || Nature.isJdk(raw)
            && (!raw.isInterface()
                || VIEWS.stream().noneMatch(view -> view.isAssignableFrom(raw)))) {
      return found;
    }
    try {
      Members members = new Members(program, type);
      for (Executable executable : members.visible()) {
        Class<?> declarer = executable.getDeclaringClass();
        boolean own = program.isInNest(declarer.getName());
        if (executable instanceof Method
            && !Modifier.isStatic(executable.getModifiers())
            && declarer != Object.class
            && declarer != Enum.class
            && (own
                || !executable
                    .getName()
                    .matches(
                        "\\w*[sS]tream|spliterator|forEach\\w*|removeIf|replaceAll|sort|compute\\w*|merge|then\\w+"))) {
          int number = add(members, executable);
          for (int copies = number < 0 ? 0 : own ? 2 : 1; copies > 0; copies--) {
            found.add(number);
          }
        }
      }
    } catch (LinkageError | TypeNotPresentException e) {
      // It needs a library that the class under test can do without.
      return List.of();
    }
    return found;
  }

  /**
   * Whether it is inherited from the JDK, whose older releases, that a test may be for, lack it.
   */
  private static boolean isRecent(Member member) {
    return member.declarer().startsWith("java.")
        && member
            .signature()
            .matches(
                "transferTo.*|(read|skip)(All|N)\\w+\\(.*|toArray\\(IntFunction\\)|(get|add|remove)(First|Last)\\(.*|reversed\\(\\)|asIterator\\(\\)");
  }

  /** Its number, or -1 if it may not be called. */
  private int add(Members members, Executable executable) {
    Callable callable = members.of(executable);
    Member member = callable.member();
    if (!numbers.containsKey(member)) {
      boolean usable =
          permissions.allow(member) && callable.parameters().stream().noneMatch(Shape::hasWildcard);
      numbers.put(member, usable ? operations.size() : -1);
      if (usable) {
        internal.set(
            operations.size(),
            isRecent(member)
                || !Modifier.isPublic(executable.getModifiers())
                || !member.hasReceiver()
                    && !Modifier.isPublic(executable.getDeclaringClass().getModifiers())
                    && !member.declarer().equals(program.target()));
        operations.add(callable);
      }
    }
    return numbers.getOrDefault(member, -1);
  }
}
