package org.catwalk.engine.observe;

import java.io.Closeable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Permissions;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;

/** The queries without arguments through which a caller sees an object. */
public final class Observers {
  private static final int MOST = 24;
  private static final long FIRST_OF_A_STREAM = 10;

  private static final Pattern QUERY =
      Pattern.compile(
          "(get(?!And|Next)|is|has|can|to|as)[A-Z].*|get|size|length|count|value|name|peek|\\w+Value");

  /** For the JDK's types, and for what the user's inherit from them. */
  private static final Set<String> OF_THE_JDK =
      Set.of(
          "size",
          "toArray",
          "length",
          "isPresent",
          "get",
          "getAsInt",
          "getAsLong",
          "getAsDouble",
          "toByteArray",
          "getIndex",
          "getErrorIndex",
          "getMessage",
          "getKey",
          "getValue",
          "getTimeInMillis",
          "getTime",
          "hasNext",
          "position",
          "getID",
          "isDone");

  private final Program program;
  private final Permissions permissions;
  private final Purity purity;
  private final Map<Shape, List<Member>> known = new HashMap<>();

  public Observers(Program program, Permissions permissions) {
    this.program = program;
    this.permissions = permissions;
    purity = new Purity(program);
  }

  /**
   * The methods and fields, those that surely change nothing first, and {@code toString} last. It
   * is left to the caller to tell whether the object at hand overrides that.
   */
  public synchronized List<Member> of(Shape type) {
    return known.computeIfAbsent(type, this::find);
  }

  /** The calls that take the first things out of a container, an iterator or a stream. */
  public List<Call> steps(Shape type, Object object, int position, Member source) {
    Class<?> raw = type.raw();
    Members members = new Members(program, type);
    if (List.class.isAssignableFrom(raw) && Nature.isJdk(object.getClass()) && Nature.isJdk(raw)) {
      return IntStream.range(0, 2)
          .mapToObj(
              index ->
                  new Call(
                      -1,
                      members.method("get", int.class),
                      position,
                      List.of(new Value.Literal(index))))
          .toList();
    } else if (Iterator.class.isAssignableFrom(raw) && Nature.isJdk(raw)) {
      return List.of(new Call(-1, members.method("next"), position, List.of()));
    }
    if (!BaseStream.class.isAssignableFrom(raw) || raw == BaseStream.class) {
      return List.of();
    }
    // A stream may have no end.
    return List.of(
        source.name().equals("limit")
            ? new Call(-1, members.method("toArray"), position, List.of())
            : new Call(
                -1,
                members.method("limit", long.class),
                position,
                List.of(new Value.Literal(FIRST_OF_A_STREAM))));
  }

  /** Whether an object's text says more than its class and identity. */
  public static boolean hasText(Object object) {
    try {
      return object.getClass().getMethod("toString").getDeclaringClass() != Object.class;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  private List<Member> find(Shape type) {
    Members members = new Members(program, type);
    List<Member> pure = new ArrayList<>();
    List<Member> doubtful = new ArrayList<>();
    try {
      for (Field field : type.raw().getFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          pure.add(members.field(field).member());
        }
      }
      pure.sort(Comparator.comparing(Member::name));
      for (Method method : members.methods()) {
        if (isCandidate(method, type)) {
          boolean jdk = Nature.isJdk(method.getDeclaringClass());
          if (jdk
              ? OF_THE_JDK.contains(method.getName())
              : purity.holds(members.of(method).member())) {
            pure.add(members.of(method).member());
          } else if (!jdk && QUERY.matcher(method.getName()).matches()) {
            doubtful.add(members.of(method).member());
          }
        }
      }
    } catch (LinkageError | TypeNotPresentException e) {
      // It needs a library that the class under test can do without.
      return List.of();
    }
    Stream<Member> queries =
        Stream.concat(pure.stream(), doubtful.stream())
            .filter(
                member ->
                    !member.typing().deprecated()
                        || type.raw().isAnnotationPresent(Deprecated.class))
            .limit(MOST);
    Member text =
        (type.raw().isInterface() ? new Members(program, Shape.of(Object.class)) : members)
            .method("toString");
    return Stream.concat(queries, Stream.of(text)).filter(permissions::allow).toList();
  }

  /** What gives another object of the same kind, or one to be used up, shows nothing by itself. */
  private static boolean isCandidate(Method method, Shape type) {
    Class<?> result = method.getReturnType();
    return method.getParameterCount() == 0
        && !BaseStream.class.isAssignableFrom(type.raw())
        && !Modifier.isStatic(method.getModifiers())
        && result != void.class
        && !Set.of("hashCode", "toString", "getClass", "clone").contains(method.getName())
        && (result == Object.class || !result.isAssignableFrom(type.raw()))
        && Stream.of(
                Iterator.class,
                Enumeration.class,
                Spliterator.class,
                BaseStream.class,
                Future.class,
                Closeable.class)
            .noneMatch(consumable -> consumable.isAssignableFrom(result))
        && !(Future.class.isAssignableFrom(type.raw()) && method.getName().equals("get"))
        && !(java.nio.Buffer.class.isAssignableFrom(type.raw()) && method.getName().equals("get"));
  }
}
