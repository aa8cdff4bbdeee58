package org.catwalk.engine.inputs;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.catwalk.engine.loading.Program;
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
  private final Subtypes subtypes;
  private final int most;

  Instances(Program program, ClassLoader loader, int most) {
    this.program = program;
    this.most = most;
    subtypes = new Subtypes(program, loader);
  }

  List<Value> of(Shape type, Function<Shape, List<Value>> parts) {
    List<List<Value>> sources = new ArrayList<>(List.of(own(type, parts)));
    if (Modifier.isAbstract(type.raw().getModifiers()) && !type.raw().isEnum()) {
      for (Class<?> subtype : subtypes.of(type.raw())) {
        Shape shape = Generics.specialise(subtype, type);
        List<Value> values =
            shape == null || sources.size() > MOST_SUBTYPES && !type.raw().isSealed()
                ? List.of()
                : own(shape, parts);
        if (!values.isEmpty()) {
          sources.add(values);
        }
      }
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
      makers = new ArrayList<>(members.makers().stream().filter(members::fits).toList());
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

  private void addVariants(
      List<List<Value>> sources, Callable maker, Function<Shape, List<Value>> parts) {
    List<List<Value>> series = maker.parameters().stream().map(parts).toList();
    if (series.stream().anyMatch(List::isEmpty)) {
      return;
    }
    Set<Value> variants = new LinkedHashSet<>();
    for (int variant = 0; variant < most; variant++) {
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
    sources.add(List.copyOf(variants));
  }

  /** Constructors before factories, and scalars before objects. */
  private static int effort(Callable maker) {
    int effort = maker.member().kind() == Member.Kind.STATIC_METHOD ? 2 : 0;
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
