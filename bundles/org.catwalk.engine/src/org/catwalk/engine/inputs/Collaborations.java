package org.catwalk.engine.inputs;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Values for interfaces that nothing has to implement: lambdas, and stubs with their answers. */
record Collaborations(Program program, Recipes recipes) {
  private static final int MOST_RESULTS = 8;

  private static final Pattern INPUT_OUTPUT =
      Pattern.compile(
          "javax?/(net|sql|naming|mail|jms|persistence)/|jakarta/(persistence|mail|jms|ws)/|java/io/(File|RandomAccessFile)|java/nio/(file|channels)/|java/lang/Process|/(http|jdbc)|okhttp");

  /** Whether the class's own code uses files, the network or a database. */
  boolean doesInputOutput(Class<?> type) {
    return program
        .file(type.getName())
        .map(
            file ->
                INPUT_OUTPUT.matcher(new String(file.bytes(), StandardCharsets.ISO_8859_1)).find())
        .orElse(false);
  }

  /**
   * Lambdas for a function, or else one stub; none for a type that is no interface to implement.
   */
  List<Value> of(Shape type, Function<Shape, List<Value>> parts) {
    Class<?> raw = type.raw();
    if (!raw.isInterface() || raw.isSealed() || raw.isAnnotation() || !program.isVisible(raw)) {
      return List.of();
    }
    Members members = new Members(program, type);
    List<Method> open = members.methods().stream().filter(Members::mustBeImplemented).toList();
    Callable only =
        open.size() == 1 && open.get(0).getTypeParameters().length == 0
            ? members.of(open.get(0))
            : null;
    boolean function = raw.isAnnotationPresent(FunctionalInterface.class);
    if (only == null || !function || only.member().result().isVoid()) {
      return function
              || !Nature.isJdk(raw)
              || raw.getName()
                  .matches(
                      "java\\.(sql\\..*|util\\.concurrent\\.\\w*Executor(Service)?|.*Listener|io\\.Closeable|lang\\.AutoCloseable)|javax\\.sql\\..*")
          ? List.of(new Value.Stub(type.name()))
          : List.of();
    }
    return results(only, parts, false).stream()
        .<Value>map(result -> new Value.Lambda(type.name(), only.member(), result))
        .toList();
  }

  /** What a stub's method may be told to give, the plainest first. */
  List<Value> answers(Callable method, Function<Shape, List<Value>> parts) {
    return results(method, parts, true).stream()
        .<Value>map(result -> new Value.Answer(method.member(), result))
        .toList();
  }

  private List<Value> results(
      Callable method, Function<Shape, List<Value>> parts, boolean failures) {
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < method.parameters().size(); i++) {
      if (method.parameters().get(i).equals(method.result())
          && (!failures || !Nature.isJdk(method.result().raw()))) {
        results.add(new Value.Parameter(i));
      }
    }
    List<Value> series =
        method.member().result().isVoid() ? List.of() : parts.apply(method.result());
    // The results of a generic method depend on how the code calls it.
    if (!series.isEmpty()
        && method.member().typing().result().binary().equals(method.result().raw().getName())) {
      results.add(Series.typical(series, 0));
      results.addAll(series.subList(0, Math.min(MOST_RESULTS, series.size())));
    }
    Set<Class<?>> thrown = new LinkedHashSet<>();
    method.member().typing().exceptions().forEach(name -> thrown.add(program.load(name)));
    if (failures || results.isEmpty()) {
      thrown.add(IllegalStateException.class);
    }
    for (Class<?> caught : failures ? caught() : List.<Class<?>>of()) {
      if (RuntimeException.class.isAssignableFrom(caught)
          || thrown.stream().anyMatch(declared -> declared.isAssignableFrom(caught))) {
        thrown.add(caught);
      }
    }
    thrown.forEach(
        type ->
            failure(type, parts).ifPresent(exception -> results.add(new Value.Throw(exception))));
    return results.stream().distinct().toList();
  }

  private Optional<Value> failure(Class<?> type, Function<Shape, List<Value>> parts) {
    try {
      return Modifier.isAbstract(type.getModifiers()) || !program.isVisible(type)
          ? Optional.empty()
          : Optional.of(Recipes.made(recipes.of(type.getConstructor(String.class)), "failed"));
    } catch (NoSuchMethodException e) {
      return parts.apply(Shape.of(type)).stream().findFirst();
    }
  }

  /** The types that the class under test has handlers for. */
  private List<Class<?>> caught() {
    List<Class<?>> caught = new ArrayList<>();
    for (String className : program.nest()) {
      for (MethodNode method : program.parse(className).methods) {
        for (TryCatchBlockNode handler : method.tryCatchBlocks) {
          if (handler.type != null) {
            String name = handler.type.replace('/', '.');
            caught.add(program.load(new TypeName(name, name, List.of(), null)));
          }
        }
      }
    }
    return caught;
  }
}
