package org.catwalk.engine.loading;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.catwalk.engine.instrument.SearchProbes;
import org.catwalk.engine.probe.Recorder;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Loads one lane's copy of the class path, so that lanes share no static field. Of the worker's own
 * classes it shows only those that instrumented code calls.
 */
public final class LaneLoader extends ClassLoader implements Supplier<Recorder> {
  private static final String PROBE = "org.catwalk.engine.probe.Probe";

  private final Program program;
  private final @Nullable Recorder recorder;
  private final Runnable loading;
  private final @Nullable SearchProbes probes;

  /** For classes that are only looked at, and never initialised. */
  public LaneLoader(Program program) {
    this(program, null, () -> {}, null);
  }

  /** The erasure of a type. Nothing is initialised. */
  public static Class<?> load(TypeName name, ClassLoader loader) {
    try {
      return name.isPrimitive()
          ? Stream.<Class<?>>of(
                  int.class,
                  boolean.class,
                  void.class,
                  long.class,
                  double.class,
                  char.class,
                  byte.class,
                  short.class,
                  float.class)
              .filter(primitive -> primitive.getName().equals(name.binary()))
              .findFirst()
              .orElseThrow()
          : Class.forName(name.binary(), false, loader);
    } catch (ClassNotFoundException e) {
      throw new TypeNotPresentException(name.binary(), e);
    }
  }

  public Program program() {
    return program;
  }

  /** Runs {@code loading} before it defines each of the program's classes. */
  public LaneLoader(
      Program program,
      @Nullable Recorder recorder,
      Runnable loading,
      @Nullable SearchProbes probes) {
    super(getPlatformClassLoader());
    this.probes = probes;
    this.program = program;
    this.recorder = recorder;
    this.loading = loading;
  }

  /** For this loader's copy of {@link Probe}. */
  @Override
  public Recorder get() {
    return Objects.requireNonNull(recorder);
  }

  public Class<?> define(String name, byte[] bytes) {
    return defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  protected Class<?> loadClass(@Nullable String className, boolean resolve)
      throws ClassNotFoundException {
    String name = Objects.requireNonNull(className);
    if (!name.equals(PROBE)
        && (name.startsWith("org.catwalk.engine.probe.")
            || name.startsWith("org.catwalk.engine.hooks."))) {
      return Class.forName(name, false, LaneLoader.class.getClassLoader());
    }
    return super.loadClass(name, resolve);
  }

  @Override
  protected Class<?> findClass(@Nullable String className) throws ClassNotFoundException {
    String name = Objects.requireNonNull(className);
    if (name.equals(PROBE)) {
      try (InputStream in = Recorder.class.getResourceAsStream("Probe.class")) {
        return define(name, Objects.requireNonNull(in).readAllBytes());
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
    byte[] bytes = program.instrumented(name).orElseThrow(() -> new ClassNotFoundException(name));
    loading.run();
    SearchProbes further = probes;
    return define(name, further != null && program.isInNest(name) ? further.insert(bytes) : bytes);
  }

  @Override
  protected @Nullable URL findResource(@Nullable String name) {
    return program.classPath().resource(Objects.requireNonNull(name));
  }

  @Override
  @NonNullByDefault({})
  protected Enumeration<URL> findResources(String name) throws IOException {
    return program.classPath().resources(Objects.requireNonNull(name));
  }
}
