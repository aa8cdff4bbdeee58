package org.catwalk.engine.execution;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.StandIn;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.JavaText;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/** One lane's stubs and lambdas: what they answer during a call, and what they were asked. */
public final class Collaborators {
  private static final int MOST_LOGGED = 200;

  private final Sandbox sandbox;
  private final Invokers invokers;
  private final Map<TypeName, Map<Method, Member>> members = new HashMap<>();
  private final List<Scripted> script = new ArrayList<>();
  private final List<Request> log = new ArrayList<>();

  /**
   * A call that a stub received.
   *
   * @param answer what the script had it give, or null where it gave its default
   */
  public record Request(
      Object stub,
      Member method,
      List<@Nullable Object> arguments,
      Value.@Nullable Answer answer) {}

  private record Scripted(Value.Answer answer, @Nullable Object built) {}

  Collaborators(Sandbox sandbox, Invokers invokers) {
    this.sandbox = sandbox;
    this.invokers = invokers;
  }

  /** Forgets the last call. */
  void clear() {
    if (!log.isEmpty() || !script.isEmpty()) {
      log.clear();
      script.clear();
    }
  }

  void expect(Value.Answer answer, @Nullable Object built) {
    script.add(new Scripted(answer, built));
  }

  /** What stubs received during the last call. */
  List<Request> log() {
    return log;
  }

  /** The same in words: {@code calls Mailer.send("a")}. */
  String describe(Descriptions descriptions) {
    StringJoiner calls = new StringJoiner(", ", "calls ", "");
    for (Request request : log) {
      StringJoiner call =
          new StringJoiner(
              ", ", request.method.owner().simple() + '.' + request.method.name() + '(', ")");
      request.arguments.forEach(
          argument -> call.add(argument == null ? "null" : descriptions.of(argument)));
      calls.add(call.toString());
    }
    return calls.toString();
  }

  Object stub(TypeName type) {
    return implement(
        type,
        "a stub of " + type.source(),
        (stub, method, arguments) ->
            method.isDefault() && Nature.isJdk(method.getDeclaringClass())
                ? InvocationHandler.invokeDefault(stub, method, arguments)
                : answer(stub, member(type, method), method, arguments));
  }

  /** The supplier builds the lambda's result anew for each use, as its body in a test would. */
  Object lambda(Value.Lambda lambda, Supplier<@Nullable Object> result) {
    return implement(
        lambda.type(),
        JavaText.of(lambda),
        (proxy, method, arguments) ->
            method.isDefault()
                ? InvocationHandler.invokeDefault(proxy, method, arguments)
                : excusing(method, give(lambda.result(), result.get(), arguments)));
  }

  private interface Behaviour {
    @Nullable
    Object perform(Object proxy, Method method, @Nullable Object[] arguments) throws Throwable;
  }

  private Object implement(TypeName type, String text, Behaviour behaviour) {
    InvocationHandler handler =
        (proxy, method, passed) -> {
          @Nullable Object[] arguments = passed == null ? new Object[0] : passed;
          if (method.getDeclaringClass() != Object.class) {
            return behaviour.perform(proxy, method, arguments);
          }
          // In a test its text is another, so nothing that holds this one may be asserted.
          return switch (method.getName()) {
            case "equals" -> Boolean.valueOf(proxy == arguments[0]);
            case "hashCode" -> Integer.valueOf(sandbox.world.identityHash(proxy));
            default ->
                sandbox.world.climate == Climate.USUAL ? text : text + sandbox.world.climate.seed();
          };
        };
    return Proxy.newProxyInstance(
        sandbox.loader, new Class<?>[] {invokers.load(type), StandIn.class}, handler);
  }

  private Member member(TypeName type, Method method) {
    return members
        .computeIfAbsent(type, key -> new HashMap<>())
        .computeIfAbsent(
            method,
            key ->
                new Members(sandbox.program, Shape.named(type, sandbox.loader)).of(key).member());
  }

  private synchronized @Nullable Object answer(
      Object stub, Member member, Method method, @Nullable Object[] arguments) throws Throwable {
    int turn = 0;
    for (Request earlier : log) {
      turn += earlier.method.equals(member) ? 1 : 0;
    }
    Scripted chosen = null;
    for (Scripted scripted : script) {
      if (scripted.answer.method().equals(member) && turn-- >= 0) {
        chosen = scripted;
      }
    }
    if (log.size() == MOST_LOGGED) {
      // A stub that always gives the same answer can keep any loop turning.
      throw sandbox.trace.abort(sandbox.abort(Abort.Reason.EXCESS, "keeps asking a stub"));
    }
    log.add(
        new Request(stub, member, Arrays.asList(arguments), chosen == null ? null : chosen.answer));
    Object result =
        chosen == null
            ? byDefault(method.getReturnType())
            : give(chosen.answer.result(), chosen.built, arguments);
    return excusing(method, result);
  }

  private @Nullable Object excusing(Method method, @Nullable Object result) {
    if (result == null ? method.getReturnType() != void.class : result instanceof Number) {
      sandbox.world.excuse(result == null ? LaneWorld.Excuse.EVERYTHING : LaneWorld.Excuse.INDICES);
    }
    return result;
  }

  private @Nullable Object give(Value result, @Nullable Object built, @Nullable Object[] arguments)
      throws Throwable {
    if (result instanceof Value.Throw && built instanceof Throwable failure) {
      sandbox.world.excuse(LaneWorld.Excuse.EVERYTHING);
      throw failure;
    }
    return result instanceof Value.Parameter parameter ? arguments[parameter.index()] : built;
  }

  /** What a Mockito mock gives, so that a test need not mention an answer that does not matter. */
  public static @Nullable Object byDefault(Class<?> type) {
    Class<?> unboxed = java.lang.invoke.MethodType.methodType(type).unwrap().returnType();
    if (unboxed.isPrimitive()) {
      return unboxed == void.class ? null : Array.get(Array.newInstance(unboxed, 1), 0);
    }
    return switch (type.getName()) {
      case "java.util.Optional" -> Optional.empty();
      case "java.util.List", "java.util.Collection", "java.lang.Iterable" -> new ArrayList<>();
      case "java.util.Set" -> new HashSet<>();
      case "java.util.Map" -> new HashMap<>();
      case "java.util.stream.Stream" -> Stream.empty();
      default -> null;
    };
  }
}
