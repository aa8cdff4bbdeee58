package org.catwalk.engine.protocol;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.catwalk.engine.loading.Program;
import org.eclipse.jdt.annotation.Nullable;

/** Lists the methods and constructors of a class as its source has them, in a fixed order. */
final class Executables {
  private Executables() {}

  static List<Method> methods(Class<?> raw) {
    Map<String, Method> bySignature = new TreeMap<>();
    Method[] all = raw.getMethods();
    for (Method listed : all) {
      Method method = listed.isSynthetic() ? behind(listed, all) : listed;
      if (method != null) {
        bySignature.merge(
            method.getName() + Arrays.toString(method.getParameterTypes()),
            method,
            (first, second) ->
                first.getReturnType().isAssignableFrom(second.getReturnType()) ? second : first);
      }
    }
    return List.copyOf(bySignature.values());
  }

  static List<Executable> visible(Program program, Class<?> raw) {
    Map<String, Executable> all = new TreeMap<>();
    methods(raw)
        .forEach(
            method ->
                all.put(method.getName() + Arrays.toString(method.getParameterTypes()), method));
    List<Executable> declared =
        new ArrayList<>(
            Modifier.isAbstract(raw.getModifiers()) || raw.isEnum()
                ? List.of()
                : List.of(raw.getDeclaredConstructors()));
    for (Class<?> owner = raw;
        owner != null && owner.getPackageName().equals(raw.getPackageName());
        owner = owner.getSuperclass()) {
      declared.addAll(List.of(owner.getDeclaredMethods()));
    }
    for (Executable executable : declared) {
      if (!executable.isSynthetic()
          && !executable.getName().equals("finalize")
          && program.isVisible(executable.getModifiers(), raw)
          && (executable instanceof Constructor || !Modifier.isPublic(executable.getModifiers()))) {
        all.putIfAbsent(
            executable.getName() + Arrays.toString(executable.getParameterTypes()), executable);
      }
    }
    return List.copyOf(all.values());
  }

  /**
   * The inherited method that a bridge only makes visible, as javac has it do for the methods of a
   * superclass that is not public; null for a bridge that adapts types.
   */
  private static @Nullable Method behind(Method bridge, Method[] all) {
    for (Method other : all) {
      if (!other.isSynthetic()
          && other.getDeclaringClass() == bridge.getDeclaringClass()
          && adapts(bridge, other)) {
        return null;
      }
    }
    try {
      Class<?> superclass = bridge.getDeclaringClass().getSuperclass();
      Method inherited =
          superclass == null
              ? null
              : superclass.getMethod(bridge.getName(), bridge.getParameterTypes());
      return inherited == null
              || inherited.isSynthetic()
              || Modifier.isAbstract(inherited.getModifiers())
          ? null
          : inherited;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private static boolean adapts(Method bridge, Method method) {
    Class<?>[] wide = bridge.getParameterTypes();
    Class<?>[] narrow = method.getParameterTypes();
    return bridge.getName().equals(method.getName())
        && wide.length == narrow.length
        && IntStream.range(0, wide.length).allMatch(i -> wide[i].isAssignableFrom(narrow[i]));
  }
}
