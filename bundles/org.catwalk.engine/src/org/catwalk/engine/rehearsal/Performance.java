package org.catwalk.engine.rehearsal;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.catwalk.engine.guard.Guard;
import org.catwalk.engine.hooks.ScratchFolder;
import org.catwalk.engine.supervisor.Rehearsal;
import org.eclipse.jdt.annotation.Nullable;

/** Runs the tests of one class as JUnit would. It knows only what generated tests use. */
final class Performance {
  private final Constructor<?> constructor;
  private final Map<String, Method> methods = new HashMap<>();
  private final List<Method> setUps = new ArrayList<>();

  Performance(Class<?> type) throws NoSuchMethodException {
    constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    for (Method method : type.getDeclaredMethods()) {
      method.setAccessible(true);
      methods.put(method.getName(), method);
      if (method.getName().equals(Rehearsal.SET_UP)) {
        setUps.add(method);
      }
    }
  }

  /** What the test threw, if anything. */
  @Nullable
  Throwable run(String name, Circumstances world) throws ReflectiveOperationException, IOException {
    Method test = Objects.requireNonNull(methods.get(name));
    Object instance = Objects.requireNonNull(constructor.newInstance());
    Path folder = folder(instance, test);
    world.begin(folder);
    Guard.enter(world);
    try {
      for (Method setUp : setUps) {
        invoke(setUp, instance, folder);
      }
      invoke(test, instance, folder);
      return null;
    } catch (InvocationTargetException e) {
      return e.getCause();
    } finally {
      Guard.leave();
      Thread.interrupted();
      Guard.wipeScratch();
    }
  }

  private static void invoke(Method method, Object instance, @Nullable Path folder)
      throws ReflectiveOperationException {
    method.invoke(instance, Collections.nCopies(method.getParameterCount(), folder).toArray());
  }

  /** JUnit 5 passes it as an argument; JUnit 4 has a rule in a field. */
  private @Nullable Path folder(Object instance, Method test)
      throws ReflectiveOperationException, IOException {
    for (Field field : instance.getClass().getFields()) {
      Object rule = field.get(instance);
      field.getType().getMethod("create").invoke(rule);
      return ((File) field.getType().getMethod("getRoot").invoke(rule)).toPath();
    }
    boolean wanted =
        test.getParameterCount() > 0
            || setUps.stream().anyMatch(setUp -> setUp.getParameterCount() > 0);
    return wanted ? Files.createTempDirectory(ScratchFolder.PATH, "junit") : null;
  }
}
