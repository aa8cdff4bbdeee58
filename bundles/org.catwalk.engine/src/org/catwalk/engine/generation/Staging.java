package org.catwalk.engine.generation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.inputs.Recipes;
import org.catwalk.engine.reach.Repertoire;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Typing;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/** Rewrites a sequence so that a test can name, afterwards, the things that it passed. */
final class Staging {
  private static final int STAGED = -2;

  private final Repertoire repertoire;
  private final Recipes recipes;

  Staging(Repertoire repertoire, Recipes recipes) {
    this.repertoire = repertoire;
    this.recipes = recipes;
  }

  /**
   * Stubs, sinks and the last call's changeable arguments get variables; files, the test's folder.
   */
  List<Call> stage(List<Call> sequence) {
    List<Call> staged = new ArrayList<>();
    int[] positions = new int[sequence.size()];
    for (int i = 0; i < sequence.size(); i++) {
      Call call = sequence.get(i);
      call = staged.size() == i ? call : call.renumbered(old -> positions[old]);
      boolean once = call.times() == 1;
      List<Value> arguments =
          new ArrayList<>(
              Value.rewrite(
                  call.arguments(),
                  value ->
                      value instanceof Value.Stub stub
                          ? variable(staged, stub.type(), "", value)
                          : value instanceof Value.Made made && made.adjusts()
                              ? adjust(staged, made)
                              : once && value instanceof Value.Made made && isSink(made)
                                  ? variable(staged, made.maker().typing().result(), "", value)
                                  : inTempFolder(value)));
      Typing typing = call.member().typing();
      for (int index = 0; i == sequence.size() - 1 && index < typing.parameters().size(); index++) {
        TypeName type = holder(arguments.get(index), typing.parameters().get(index));
        if (type != null && call.member().kind() != Member.Kind.VARIABLE) {
          arguments.set(
              index,
              variable(
                  staged,
                  type,
                  typing.names().isEmpty() ? "" : typing.names().get(index),
                  arguments.get(index)));
        }
      }
      positions[i] = staged.size();
      staged.add(call.with(List.copyOf(arguments)));
    }
    return staged;
  }

  /** A file of this name in the test's folder, as a path, a file or a string. */
  Value inTempFolder(String name, @Nullable String conversion) {
    Value path =
        Recipes.made(
            recipes.method(Path.class, "resolve", String.class), new Value.TempFolder(), name);
    return conversion == null ? path : Recipes.made(recipes.method(Path.class, conversion), path);
  }

  private Value inTempFolder(Value value) {
    if (value instanceof Value.Made made
        && made.maker().declarer().equals("java.io.File")
        && made.arguments().size() == 1) {
      Value part = made.arguments().get(0);
      if (made.maker().name().equals("toPath")
          && part instanceof Value.Made file
          && file.maker().name().equals("toFile")) {
        return file.arguments().get(0);
      } else if (part instanceof Value.Literal literal
          && literal.constant() instanceof String name) {
        return inTempFolder(name.replaceAll("[^\\w.]|^\\.+", "a"), "toFile");
      }
    }
    return value;
  }

  private boolean isSink(Value.Made made) {
    return made.maker().kind() == Member.Kind.CONSTRUCTOR
        && made.maker()
            .declarer()
            .matches("java\\.io\\.(StringWriter|ByteArrayOutputStream)|java\\.lang\\.StringBu\\w+");
  }

  /** The type of a variable for an argument; null when nothing can change it. */
  private @Nullable TypeName holder(Value argument, TypeName parameter) {
    if (argument instanceof Value.ArrayOf) {
      return parameter.isArray() ? parameter : null;
    }
    if (!(argument instanceof Value.Made made) || made.maker().kind() == Member.Kind.CONSTANT) {
      return null;
    }
    TypeName own = made.maker().typing().result();
    Class<?> raw = repertoire.shape(own).raw();
    boolean changeable =
        !Nature.isValue(raw)
            && !raw.isRecord()
            && raw != Object.class
            && (!Nature.isJdk(raw) || made.maker().kind() == Member.Kind.CONSTRUCTOR);
    return !changeable ? null : own.arguments().isEmpty() ? own : parameter;
  }

  private static Value adjust(List<Call> staged, Value.Made made) {
    Value object = made.arguments().get(0);
    object =
        object instanceof Value.Earlier
            ? object
            : variable(staged, made.maker().owner(), "", object);
    staged.add(
        new Call(
            STAGED,
            made.maker(),
            ((Value.Earlier) object).call(),
            made.arguments().subList(1, made.arguments().size())));
    return object;
  }

  /** Whether staging put the call there. */
  static boolean isStaged(Call call) {
    return call.operation() == STAGED;
  }

  private static Value variable(List<Call> staged, TypeName type, String name, Value value) {
    staged.add(new Call(STAGED, Member.variable(type, name), List.of(value)));
    return new Value.Earlier(staged.size() - 1);
  }
}
