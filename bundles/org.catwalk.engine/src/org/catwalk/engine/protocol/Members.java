package org.catwalk.engine.protocol;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.engine.instrument.Code;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Typing;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Lists the members of one type that a test could use. */
public final class Members {
  private final Program program;
  private final Shape type;
  private final Class<?> raw;

  public Members(Program program, Shape type) {
    this.program = program;
    this.type = type;
    raw = type.raw();
  }

  /** The public constructors, factories and constants; for an enum, the constants alone. */
  public List<Callable> makers() {
    List<Callable> makers = new ArrayList<>();
    for (Field field : raw.getFields()) {
      int modifiers = field.getModifiers();
      if (raw.isEnum()
          ? field.isEnumConstant()
          : Modifier.isStatic(modifiers)
              && Modifier.isFinal(modifiers)
              && raw.isAssignableFrom(field.getType())) {
        makers.add(constant(field));
      }
    }
    if (!raw.isEnum()) {
      for (Method method : methods()) {
        if (Modifier.isStatic(method.getModifiers())
            && raw.isAssignableFrom(method.getReturnType())) {
          makers.add(of(method));
        }
      }
    }
    if (!Modifier.isAbstract(raw.getModifiers())) {
      for (Constructor<?> constructor : raw.getDeclaredConstructors()) {
        int modifiers = constructor.getModifiers();
        // A class that is not public gets a default constructor that is not either.
        if (Modifier.isPublic(modifiers)
            || !Modifier.isPublic(raw.getModifiers())
                && !Modifier.isPrivate(modifiers)
                && !constructor.isSynthetic()) {
          makers.add(of(constructor));
        }
      }
    }
    makers.sort(Callable.CANONICAL_ORDER);
    return makers;
  }

  /**
   * The makers or, where there are none, the constructors that only a test beside the class can
   * use.
   */
  public List<Callable> anyMakers() {
    List<Callable> makers = makers();
    return !makers.isEmpty() || raw.isEnum()
        ? makers
        : new ArrayList<>(
            visible().stream().filter(Constructor.class::isInstance).map(this::of).toList());
  }

  /** Whether a method of an interface is one for which a class must have code of its own. */
  public static boolean mustBeImplemented(Method method) {
    return Modifier.isAbstract(method.getModifiers())
        && !method.getName().matches("equals|hashCode|toString");
  }

  /** For an interface: the methods that a stub answers. */
  public List<Member> stubbed() {
    return methods().stream()
        .filter(
            method ->
                mustBeImplemented(method)
                    || method.isDefault() && !Nature.isJdk(method.getDeclaringClass()))
        .map(this::overridden)
        .toList();
  }

  /** Only its erasure overrides a generic method without type variables of its own. */
  private Member overridden(Method method) {
    Member member = of(method).member();
    if (method.getTypeParameters().length == 0) {
      return member;
    }
    Typing typing = member.typing();
    return new Member(
        member.kind(),
        member.owner(),
        member.declarer(),
        member.name(),
        member.parameters(),
        member.result(),
        member.varargs(),
        member.overloaded(),
        member.line(),
        new Typing(
            Stream.of(method.getGenericParameterTypes()).map(this::erasure).toList(),
            typing.names(),
            erasure(method.getGenericReturnType()),
            typing.exceptions(),
            typing.deprecated()));
  }

  private TypeName erasure(java.lang.reflect.Type declared) {
    if (declared instanceof GenericArrayType array) {
      return TypeName.of(program.load(erasure(array.getGenericComponentType())).arrayType());
    }
    return declared instanceof TypeVariable<?> variable
            && variable.getGenericDeclaration() instanceof Method
        ? erasure(variable.getBounds()[0])
        : TypeName.of(new Generics(type).resolve(declared).raw());
  }

  /** The writing of an object's field. */
  public Callable assignment(Field field) {
    Shape shape = new Generics(type).resolve(field.getGenericType());
    TypeName nothing = TypeName.of(void.class);
    Member member =
        new Member(
            program.isVisible(field.getModifiers(), field.getDeclaringClass())
                ? Member.Kind.ASSIGNMENT
                : Member.Kind.INJECTION,
            type.name(),
            field.getDeclaringClass().getName(),
            field.getName(),
            List.of(TypeName.of(field.getType())),
            nothing,
            false,
            false,
            0,
            new Typing(
                List.of(shape.name()),
                List.of(field.getName()),
                nothing,
                List.of(),
                isDeprecated(field)));
    return new Callable(member, List.of(shape), Shape.of(void.class));
  }

  /** False for a maker that fixes other type arguments than the type has. */
  public boolean fits(Callable maker) {
    Shape made = maker.result();
    return type.arguments().isEmpty()
        || made.raw() == raw && made.arguments().isEmpty()
        || new Generics(made).argumentsOf(raw).equals(type.arguments());
  }

  /** The public methods, inherited ones too, as they are declared in source. */
  public List<Method> methods() {
    return Executables.methods(raw);
  }

  /** The constructors and methods that a test can call, public or not, in a fixed order. */
  public List<Executable> visible() {
    return Executables.visible(program, raw);
  }

  public Callable of(Executable executable) {
    Generics generics = new Generics(type);
    Member.Kind kind =
        raw.isMemberClass() && !Modifier.isStatic(raw.getModifiers())
            ? Member.Kind.INNER_CONSTRUCTOR
            : Member.Kind.CONSTRUCTOR;
    Shape result = type;
    Class<?> erasure = raw;
    String name = raw.getSimpleName();
    if (executable instanceof Method method) {
      kind =
          Modifier.isStatic(method.getModifiers()) ? Member.Kind.STATIC_METHOD : Member.Kind.METHOD;
      if (kind == Member.Kind.STATIC_METHOD) {
        generics.unify(method.getGenericReturnType(), type);
      }
      result = generics.resolve(method.getGenericReturnType());
      erasure = method.getReturnType();
      name = method.getName();
    }
    List<Shape> parameters = new ArrayList<>();
    List<TypeName> erased = new ArrayList<>();
    for (Parameter parameter : executable.getParameters()) {
      parameters.add(generics.resolve(parameter.getParameterizedType()));
      erased.add(TypeName.of(parameter.getType()));
    }
    String declarer = executable.getDeclaringClass().getName();
    MethodNode code = code(executable);
    return new Callable(
        new Member(
            kind,
            type.name(),
            declarer,
            name,
            erased,
            TypeName.of(erasure),
            executable.isVarArgs(),
            isOverloaded(executable),
            code == null ? 0 : Code.line(code.instructions.getFirst()),
            typing(executable, generics, code)),
        parameters,
        result);
  }

  /** A public method that is known to exist. */
  public Member method(String name, Class<?>... parameters) {
    try {
      return of(raw.getMethod(name, parameters)).member();
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** A public constructor that is known to exist. */
  public Member constructor(Class<?>... parameters) {
    try {
      return of(raw.getConstructor(parameters)).member();
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(e);
    }
  }

  public Callable constant(Field field) {
    Shape shape =
        field.getGenericType() == raw ? type : new Generics(type).resolve(field.getGenericType());
    return plain(
        Member.Kind.CONSTANT,
        field.getDeclaringClass(),
        field.getName(),
        shape,
        isDeprecated(field));
  }

  /** The reading of an object's field. */
  public Callable field(Field field) {
    Generics generics = new Generics(type);
    TypeName declared = new SourceTypes(program, generics).declarable(field.getGenericType());
    Member member =
        new Member(
            Member.Kind.FIELD,
            type.name(),
            field.getDeclaringClass().getName(),
            field.getName(),
            List.of(),
            TypeName.of(field.getType()),
            false,
            false,
            0,
            new Typing(List.of(), List.of(), declared, List.of(), isDeprecated(field)));
    return new Callable(member, List.of(), generics.resolve(field.getGenericType()));
  }

  /** The start under the STATIC convention. */
  public Callable initialiser() {
    return plain(Member.Kind.INITIALISER, raw, raw.getSimpleName(), Shape.of(void.class), false);
  }

  private Callable plain(
      Member.Kind kind, Class<?> declarer, String name, Shape result, boolean deprecated) {
    Typing typing = new Typing(List.of(), List.of(), result.name(), List.of(), deprecated);
    Member member =
        new Member(
            kind,
            type.name(),
            declarer.getName(),
            name,
            List.of(),
            TypeName.of(result.raw()),
            false,
            false,
            0,
            typing);
    return new Callable(member, List.of(), result);
  }

  private boolean isOverloaded(Executable executable) {
    int count = 0;
    for (Executable other :
        executable instanceof Method ? raw.getMethods() : raw.getConstructors()) {
      if (!other.isSynthetic()
          && other.getName().equals(executable.getName())
          && other.getParameterCount() == executable.getParameterCount()) {
        count++;
      }
    }
    return count > 1;
  }

  private Typing typing(Executable executable, Generics generics, @Nullable MethodNode code) {
    SourceTypes types = new SourceTypes(program, generics);
    List<TypeName> parameters = new ArrayList<>();
    for (Parameter parameter : executable.getParameters()) {
      parameters.add(types.name(parameter.getParameterizedType()));
    }
    List<TypeName> exceptions = new ArrayList<>();
    for (java.lang.reflect.Type declared : executable.getGenericExceptionTypes()) {
      Class<?> thrown = generics.resolve(declared).raw();
      if (!RuntimeException.class.isAssignableFrom(thrown)
          && !Error.class.isAssignableFrom(thrown)) {
        exceptions.add(types.declarable(thrown));
      }
    }
    return new Typing(
        parameters,
        code == null ? List.of() : Code.parameterNames(code),
        executable instanceof Method method
            ? types.declarable(method.getGenericReturnType())
            : type.name(),
        exceptions,
        isDeprecated(executable));
  }

  private boolean isDeprecated(AnnotatedElement member) {
    return member.isAnnotationPresent(Deprecated.class)
        || raw.isAnnotationPresent(Deprecated.class);
  }

  private @Nullable MethodNode code(Executable executable) {
    String declarer = executable.getDeclaringClass().getName();
    if (program.isUsers(declarer)) {
      String key =
          executable instanceof Method method
              ? method.getName() + Type.getMethodDescriptor(method)
              : "<init>" + Type.getConstructorDescriptor((Constructor<?>) executable);
      for (MethodNode method : program.parse(declarer).methods) {
        if (method.instructions.size() > 0 && key.equals(method.name + method.desc)) {
          return method;
        }
      }
    }
    return null;
  }
}
