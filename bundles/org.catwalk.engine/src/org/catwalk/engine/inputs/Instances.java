package org.catwalk.engine.inputs;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Builder;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;

/**
 * Values for any other class: what its constants, constructors and factories give, or its
 * subtypes'.
 */
final class Instances {
  private static final int MOST_CONSTANTS = 4;
  private static final int MOST_MAKERS = 5;
  private static final int MOST_SUBTYPES = 4;
  private static final int MOST_ENUM_CONSTANTS = 100;

  /** The first variants pass typical arguments, so that a maker which checks them accepts some. */
  private static final int TYPICAL_VARIANTS = 3;

  private final Program program;
  private final Collaborations collaborations;
  private final int most;

  Instances(Program program, Collaborations collaborations, int most) {
    this.program = program;
    this.most = most;
    this.collaborations = collaborations;
  }

  List<Value> of(Shape type, Function<Shape, List<Value>> parts) {
    List<List<Value>> sources = new ArrayList<>(List.of(own(type, parts)));
    if (Modifier.isAbstract(type.raw().getModifiers()) && !type.raw().isEnum()) {
      List<Value> standIns = collaborations.of(type, parts);
      for (Class<?> subtype : program.subtypes(type.raw())) {
        Shape shape = Generics.specialise(subtype, type);
        List<Value> values =
            shape == null
                    || !standIns.isEmpty()
                        && (collaborations.doesInputOutput(subtype)
                            || subtype.getName().equals(program.target()))
                    || sources.size() > MOST_SUBTYPES && !type.raw().isSealed()
                ? List.of()
                : own(shape, parts);
        if (!values.isEmpty()) {
          sources.add(values);
        }
      }
      sources.add(standIns);
    }
    return interleave(
        sources, type.raw().isEnum() ? MOST_ENUM_CONSTANTS : Math.max(most, sources.size()));
  }

  private List<Value> own(Shape type, Function<Shape, List<Value>> parts) {
    if (!program.isVisible(type.raw()) || !Nature.isSafeToBuild(type.raw())) {
      return List.of();
    }
    List<Callable> makers;
    try {
      Members members = new Members(program, type);
      makers = new ArrayList<>(members.anyMakers().stream().filter(members::fits).toList());
    } catch (LinkageError | TypeNotPresentException e) {
      // It needs a library that the class under test can do without.
      return List.of();
    }
    makers.sort(Comparator.comparingInt(Instances::effort));
    List<List<Value>> sources = new ArrayList<>();
    List<Value> constants = new ArrayList<>();
    for (Callable maker : makers) {
      if (maker.member().kind() == Member.Kind.CONSTANT) {
        constants.add(new Value.Made(maker.member(), List.of()));
      } else if (sources.size() < MOST_MAKERS) {
        addVariants(
            sources, maker, part -> part.raw() == type.raw() ? List.of() : parts.apply(part));
      }
    }
    // The compiler cannot infer a type argument through a chain of calls.
    if (!Nature.isJdk(type.raw()) && (type.arguments().isEmpty() || sources.isEmpty())) {
      Builder.of(program, type).ifPresent(builder -> sources.add(0, built(builder, parts)));
    }
    sources.removeIf(List::isEmpty);
    if (!sources.isEmpty()
        && !Nature.isJdk(type.raw())
        && !type.raw().getName().equals(program.target())) {
      fill(sources, type, parts);
    }
    // A collaborator that is a class has collaborators of its own.
    for (List<Value> choices :
        new Injections(program, part -> part.equals(type) ? List.of() : parts.apply(part))
            .of(type)) {
      Value.Injection injection = (Value.Injection) choices.get(0);
      sources.replaceAll(
          values ->
              values.stream()
                  .<Value>map(
                      value ->
                          new Value.Made(injection.target(), List.of(value, injection.value())))
                  .toList());
    }
    // A linked node, say, can only be made from another one, or from null.
    for (int i = 0; i < makers.size() && sources.isEmpty() && constants.isEmpty(); i++) {
      addVariants(
          sources,
          makers.get(i),
          part -> part.raw() == type.raw() ? List.of(new Value.Null()) : parts.apply(part));
    }
    sources.add(
        type.raw().isEnum()
            ? constants
            : constants.subList(0, Math.min(MOST_CONSTANTS, constants.size())));
    return interleave(sources, MOST_ENUM_CONSTANTS);
  }

  /** A bean that its constructor leaves blank is filled in, as its users would fill it. */
  private void fill(List<List<Value>> sources, Shape type, Function<Shape, List<Value>> parts) {
    Members members = new Members(program, type);
    List<Callable> setters =
        members.methods().stream()
            .filter(
                method ->
                    method.getName().matches("set[A-Z]\\w*")
                        && method.getParameterCount() == 1
                        && method.getReturnType() == void.class
                        && !Modifier.isStatic(method.getModifiers()))
            .map(members::of)
            .filter(
                setter ->
                    !setter.member().typing().deprecated() && !setter.parameters().contains(type))
            .toList();

    List<List<Value>> settings =
        setters.stream()
            .filter(setter -> Injections.isLeftUnset(program, setter.member()))
            .map(setter -> variants(setter, parts, most))
            .filter(some -> !some.isEmpty())
            .toList();
    List<Value> first = sources.get(0);
    if (!settings.isEmpty() && first.get(0).parts().isEmpty()) {
      sources.set(
          0,
          IntStream.range(0, most)
              .mapToObj(variant -> chain(first.get(0), settings, variant))
              .toList());
    }
  }

  /** The object, after one setting from each list. */
  private static Value chain(Value object, List<List<Value>> settings, int variant) {
    Value chain = object;
    for (int i = 0; i < settings.size(); i++) {
      Value setting =
          settings.get(i).get((variant + i % TYPICAL_VARIANTS) % settings.get(i).size());
      chain = setting.with(Stream.concat(Stream.of(chain), setting.parts().stream()).toList());
    }
    return chain;
  }

  /** With everything set, since what is left out would be a null that nobody passed. */
  private List<Value> built(Builder builder, Function<Shape, List<Value>> parts) {
    List<Value> values = new ArrayList<>();
    List<List<Value>> settings =
        builder.setters().stream()
            .map(setter -> variants(setter, parts, most))
            .filter(some -> !some.isEmpty())
            .toList();
    List<Value> openings = variants(builder.opening(), parts, most);
    for (int variant = 0; variant < most && !openings.isEmpty(); variant++) {
      Value opening = openings.get(variant % openings.size());
      values.add(
          new Value.Made(builder.finish().member(), List.of(chain(opening, settings, variant))));
    }
    return values;
  }

  private void addVariants(
      List<List<Value>> sources, Callable maker, Function<Shape, List<Value>> parts) {
    List<Value> variants = variants(maker, parts, most);
    if (!variants.isEmpty()) {
      sources.add(variants);
    }
  }

  /** Uses of a maker with different arguments; none when one cannot be built. */
  static List<Value> variants(Callable maker, Function<Shape, List<Value>> parts, int most) {
    List<List<Value>> series = maker.parameters().stream().map(parts).toList();
    Set<Value> variants = new LinkedHashSet<>();
    for (int variant = 0; variant < most && series.stream().noneMatch(List::isEmpty); variant++) {
      List<Value> arguments = new ArrayList<>();
      for (int i = 0; i < series.size(); i++) {
        List<Value> values = series.get(i);
        int other = variant - TYPICAL_VARIANTS;
        arguments.add(
            other < 0
                ? Series.typical(values, variant + i)
                : values.get(other * (series.size() - i) % values.size()));
      }
      variants.add(new Value.Made(maker.member(), List.copyOf(arguments)));
    }
    return List.copyOf(variants);
  }

  /** Constructors before factories, and scalars before objects. */
  private static int effort(Callable maker) {
    int effort =
        (maker.member().kind() == Member.Kind.STATIC_METHOD ? 2 : 0)
            + (maker.member().typing().deprecated() ? 100 : 0);
    for (Shape parameter : maker.parameters()) {
      effort += parameter.raw().isPrimitive() || parameter.raw() == String.class ? 1 : 5;
    }
    return effort;
  }

  private static List<Value> interleave(List<List<Value>> sources, int limit) {
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < limit; i++) {
      for (List<Value> source : sources) {
        if (i < source.size() && values.size() < limit) {
          values.add(source.get(i));
        }
      }
    }
    return values;
  }
}
