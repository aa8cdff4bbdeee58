package org.catwalk.engine.protocol;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.settings.Convention;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;

/** Applies the convention and the user's choice of operations to a class. */
public final class ProtocolReader {
  private static final Set<String> CUSTOM = Set.of("equals", "hashCode", "toString", "getClass");

  private final Program program;
  private final Settings settings;
  private final Shape type;
  private final String name;
  private final Members members;
  private final List<Report.Skipped> skipped = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private ProtocolReader(Program program, Class<?> target, Settings settings) {
    this.settings = settings;
    this.program = program;
    Shape free = Generics.instantiate(target);
    Members all = new Members(program, free);
    List<Callable> makers = free.arguments().isEmpty() ? List.of() : all.makers();
    boolean fixed = !makers.isEmpty() && makers.stream().noneMatch(all::fits);
    type =
        fixed ? new Shape(target, new Generics(makers.get(0).result()).argumentsOf(target)) : free;
    name = target.getName();
    members = new Members(program, type);
  }

  public static Protocol read(Program program, Class<?> target, Settings settings)
      throws CannotRunException {
    if (target.isAnonymousClass() || target.isLocalClass()) {
      throw new CannotRunException(
          target.getName()
              + " is a local or anonymous class, which no test can name. Explore the class around it.");
    }
    if (settings.get(Settings.MODALITY).includes(Modality.GENERATION)
        && !program.isVisible(target)) {
      throw new CannotRunException(
          "A test in package "
              + program.testPackage()
              + " cannot name "
              + target.getName()
              + ". Put the tests in its own package, and make sure that it is not private.");
    }
    return new ProtocolReader(program, target, settings).read();
  }

  private Protocol read() throws CannotRunException {
    List<Callable> statics = new ArrayList<>();
    List<Callable> instance = new ArrayList<>();
    List<Method> fromObject = new ArrayList<>();
    for (Method method : members.methods()) {
      if (method.getDeclaringClass() == Object.class) {
        fromObject.add(method);
      } else if (method.getDeclaringClass() != Enum.class
          || !Modifier.isStatic(method.getModifiers())) {
        (Modifier.isStatic(method.getModifiers()) ? statics : instance).add(members.of(method));
      }
    }
    Convention convention = settings.get(Settings.CONVENTION);
    if (convention == Convention.NORMAL && instance.isEmpty() && !statics.isEmpty()) {
      convention = Convention.STATIC;
      notes.add("The class offers only static methods, so it was run under the STATIC convention.");
    }
    if (convention == Convention.STATIC) {
      if (statics.isEmpty()) {
        throw new CannotRunException(
            name + " has no public static methods. Use the NORMAL convention.");
      }
      skip(instance, "an instance method: use the NORMAL convention");
      return choose(convention, List.of(members.initialiser()), statics);
    }
    for (Method method : fromObject) {
      if (convention == Convention.COMPLETE
          || convention == Convention.CUSTOM && CUSTOM.contains(method.getName())) {
        instance.add(members.of(method));
      }
    }
    List<Callable> starts = members.anyMakers();
    Optional<Builder> builder = starts.isEmpty() ? Builder.of(program, type) : Optional.empty();
    builder.ifPresent(
        found ->
            starts.add(
                new Callable(
                    Member.variable(type.name(), found.finish().member().name()),
                    List.of(type),
                    type)));
    if (starts.isEmpty()) {
      throw new CannotRunException(whyNoStart());
    }
    statics.removeIf(
        method ->
            starts.stream()
                .anyMatch(start -> Callable.CANONICAL_ORDER.compare(start, method) == 0));
    skip(statics, "a static method: use the STATIC convention");
    skip(
        new ArrayList<>(starts.stream().filter(start -> !members.fits(start)).toList()),
        "makes no " + type.name().source() + ", which is the type explored");
    starts.removeIf(start -> !members.fits(start));
    return choose(convention, starts, instance);
  }

  private String whyNoStart() {
    Class<?> raw = type.raw();
    if (raw.isEnum()) {
      return name + " is an enum without constants, so there is nothing to explore.";
    } else if (raw.isInterface()) {
      return name
          + " is an interface with no public factory or constant. Explore a class that implements it.";
    } else if (Modifier.isAbstract(raw.getModifiers())) {
      return name
          + " is abstract and has no public factory or constant. Explore a concrete subclass.";
    }
    return name
        + " has no constructor, factory, builder or constant that a test could use. Add one, or explore a class that makes it.";
  }

  private Protocol choose(Convention convention, List<Callable> starts, List<Callable> methods)
      throws CannotRunException {
    Selection include = new Selection(settings.get(Settings.INCLUDE));
    Selection exclude = new Selection(settings.get(Settings.EXCLUDE));
    methods.sort(Callable.CANONICAL_ORDER);
    List<Callable> operations = new ArrayList<>(starts);
    if (convention != Convention.STATIC) {
      operations =
          chosen(
              starts,
              include,
              starts.stream().map(Callable::member).anyMatch(include::matches),
              exclude);
    }
    int startCount = operations.size();
    operations.addAll(chosen(methods, include, !include.isEmpty(), exclude));
    if (startCount == 0) {
      throw new CannotRunException(
          "Every start of "
              + name
              + " is excluded. Leave one constructor, factory or constant in.");
    }
    if (include.matchedNothing()) {
      throw new CannotRunException(
          "No operation of "
              + name
              + " matches "
              + String.join(" or ", include.unmatched())
              + ". Inspect the class to see its operations.");
    }
    for (Selection selection : List.of(include, exclude)) {
      for (String pattern : selection.unmatched()) {
        notes.add("No operation matches " + pattern + ".");
      }
    }
    return new Protocol(
        type,
        convention,
        List.copyOf(operations),
        startCount,
        List.copyOf(skipped),
        List.copyOf(notes));
  }

  private List<Callable> chosen(
      List<Callable> candidates, Selection include, boolean restricted, Selection exclude) {
    List<Callable> chosen = new ArrayList<>();
    for (Callable candidate : candidates) {
      boolean included = include.matches(candidate.member()) || !restricted;
      if (exclude.matches(candidate.member())) {
        skipped.add(new Report.Skipped(candidate.member(), "excluded by the settings"));
      } else if (included) {
        chosen.add(candidate);
      } else {
        skipped.add(new Report.Skipped(candidate.member(), "not included by the settings"));
      }
    }
    return chosen;
  }

  private void skip(List<Callable> methods, String reason) {
    methods.sort(Callable.CANONICAL_ORDER);
    for (Callable method : methods) {
      skipped.add(new Report.Skipped(method.member(), reason));
    }
  }
}
