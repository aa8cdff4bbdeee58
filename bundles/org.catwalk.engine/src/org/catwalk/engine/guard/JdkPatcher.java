package org.catwalk.engine.guard;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.catwalk.engine.hooks.World;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Patches the JDK classes that are loaded already, and each of the others as it loads. */
final class JdkPatcher implements ClassFileTransformer {
  private final Map<String, ClassPatch> patches = new HashMap<>();
  private final Set<String> patched = ConcurrentHashMap.newKeySet();

  JdkPatcher() {
    for (ClassPatch patch : all()) {
      patches.put(patch.owner(), patch);
    }
  }

  static List<ClassPatch> all() {
    List<ClassPatch> all = new ArrayList<>(FilePatches.all());
    all.addAll(SystemPatches.processes());
    all.addAll(SystemPatches.threads());
    all.addAll(SystemPatches.network());
    all.addAll(ChancePatches.clock());
    all.addAll(ChancePatches.randomness());
    all.addAll(ChancePatches.hashOrder());
    return all;
  }

  void install(Instrumentation instrumentation) throws UnmodifiableClassException {
    instrumentation.redefineModule(
        Object.class.getModule(),
        Set.of(World.class.getModule()),
        Map.of(),
        Map.of(),
        Set.of(),
        Map.of());
    // A concurrent map loads this when it is first contended, which could be while Random is
    // patched.
    Objects.requireNonNull(ThreadLocalRandom.class);
    instrumentation.addTransformer(this, true);
    // A class escapes the transformer if it was half loaded, or loads while another is patched.
    for (Class<?>[] left = unpatched(instrumentation);
        left.length > 0;
        left = unpatched(instrumentation)) {
      instrumentation.retransformClasses(left);
    }
  }

  private Class<?>[] unpatched(Instrumentation instrumentation) {
    Set<String> names = new HashSet<>();
    for (String owner : patches.keySet()) {
      if (!patched.contains(owner)) {
        names.add(owner.replace('/', '.'));
      }
    }
    List<Class<?>> classes = new ArrayList<>();
    for (Class<?> type : instrumentation.getInitiatedClasses(null)) {
      if (names.contains(type.getName())) {
        // This links the class. Retransforming one that another thread is linking corrupts its code
        // (JDK-8277444).
        type.getDeclaredConstructors();
        classes.add(type);
      }
    }
    return classes.toArray(new Class<?>[0]);
  }

  @Override
  @NonNullByDefault({})
  public byte[] transform(
      Module module,
      ClassLoader loader,
      String name,
      Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    if (loader != null || !patches.containsKey(name)) {
      return null;
    }
    try {
      byte[] changed = patches.get(name).apply(original);
      patched.add(name);
      return changed;
    } catch (VirtualMachineError exhausted) {
      // The JVM would ignore the error and load the class unguarded. This makes it fail to load.
      return new byte[1];
    } catch (RuntimeException | LinkageError e) {
      WorkerMain.die(e);
      throw e;
    }
  }
}
