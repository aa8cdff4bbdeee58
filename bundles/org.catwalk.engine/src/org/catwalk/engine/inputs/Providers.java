package org.catwalk.engine.inputs;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Settings;

/**
 * The user's own values: what the public static methods of the classes named in the settings give.
 */
final class Providers {
  private final List<Callable> methods = new ArrayList<>();

  Providers(Program program, Settings settings) throws CannotRunException {
    for (String name : settings.get(Settings.PROVIDERS)) {
      Class<?> provider = program.find(name);
      Members members = new Members(program, Generics.instantiate(provider));
      int known = methods.size();
      for (Method method : members.methods()) {
        if (Modifier.isStatic(method.getModifiers()) && method.getReturnType() != void.class) {
          methods.add(members.of(method));
        }
      }
      if (methods.size() == known || !program.isVisible(provider)) {
        throw new CannotRunException(
            "The value provider "
                + name
                + " must be a public class with public static methods that return values.");
      }
    }
  }

  /** A method's own arguments are typical ones. */
  List<Value> of(Shape type, Function<Shape, List<Value>> parts) {
    List<Value> values = new ArrayList<>();
    for (Callable method : methods) {
      boolean fits =
          method.result().fits(type)
              && (type.raw() != Object.class || method.result().raw() == Object.class);
      if (fits && method.parameters().stream().noneMatch(type::equals)) {
        values.addAll(Instances.variants(method, parts, method.parameters().isEmpty() ? 1 : 4));
      }
    }
    return values;
  }
}
