package org.catwalk.engine.protocol;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.state.Nature;

/**
 * How objects of a type are built step by step.
 *
 * @param opening gives the builder
 * @param setters each gives it back
 * @param finish gives the object
 */
public record Builder(Callable opening, List<Callable> setters, Callable finish) {

  /** One that a static method of the type gives, or that is nested in it or named after it. */
  public static Optional<Builder> of(Program program, Shape type) {
    Members own = new Members(program, type);
    List<Callable> openings = new ArrayList<>();
    for (Method method : own.methods()) {
      if (Modifier.isStatic(method.getModifiers())
          && method.getReturnType().getSimpleName().endsWith("Builder")
          && !Nature.isJdk(method.getReturnType())) {
        openings.add(own.of(method));
      }
    }
    for (Class<?> nested : type.raw().getDeclaredClasses()) {
      if (nested.getSimpleName().endsWith("Builder")
          && Modifier.isStatic(nested.getModifiers())
          && program.isVisible(nested)) {
        openings.addAll(new Members(program, Generics.instantiate(nested)).makers());
      }
    }
    openings.sort(Comparator.comparingInt(opening -> opening.parameters().size()));
    for (Callable opening : openings) {
      Members members = new Members(program, opening.result());
      List<Callable> steps =
          members.methods().stream()
              .filter(method -> !Modifier.isStatic(method.getModifiers()))
              .map(members::of)
              .filter(step -> !step.member().typing().deprecated())
              .toList();
      Optional<Callable> finish =
          steps.stream()
              .filter(step -> step.parameters().isEmpty() && step.result().fits(type))
              .findFirst();
      if (finish.isPresent() && program.isVisible(opening.result().raw())) {
        Map<String, Callable> setters = new TreeMap<>();
        steps.stream()
            .filter(
                step ->
                    step.result().raw() == opening.result().raw()
                        && !step.parameters().isEmpty()
                        && step.parameters().stream().noneMatch(type::equals))
            .forEach(step -> setters.putIfAbsent(step.member().name(), step));
        return Optional.of(new Builder(opening, List.copyOf(setters.values()), finish.get()));
      }
    }
    return Optional.empty();
  }
}
