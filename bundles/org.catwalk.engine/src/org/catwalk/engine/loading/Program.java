package org.catwalk.engine.loading;

import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.instrument.Code;
import org.catwalk.engine.instrument.Instrumenter;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.instrument.Points;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** The class under test and all that it can load, read and instrumented once for every lane. */
public final class Program {
  private final ClassPath classPath;
  private final String target;
  private final String targetArchive;
  private final String testPackage;
  private final Instrumenter instrumenter;
  private final ClassLoader loader = new LaneLoader(this);
  private final Subtypes subtypes = new Subtypes(this);
  private final Map<String, Optional<ClassPath.ClassFile>> files = new ConcurrentHashMap<>();
  private final Map<String, byte[]> instrumented = new ConcurrentHashMap<>();
  private final Map<String, ClassNode> parsed = new ConcurrentHashMap<>();

  /** Tests go to the target's package, unless another is given. */
  public Program(ClassPath classPath, String name, @Nullable String testPackage, Settings settings)
      throws CannotRunException {
    this.classPath = classPath;
    instrumenter = new Instrumenter(settings.isLongRun());
    target = TargetFinder.find(classPath, name);
    targetArchive = file(target).orElseThrow().archive();
    this.testPackage =
        testPackage != null
            ? testPackage
            : target.substring(0, Math.max(0, target.lastIndexOf('.')));
  }

  public String testPackage() {
    return testPackage;
  }

  /** Whether the class is the target, or nested in it. */
  public boolean isInNest(String className) {
    return className.startsWith(target)
        && (className.length() == target.length() || className.charAt(target.length()) == '$');
  }

  /** Whether a test can name the class. */
  public boolean isVisible(Class<?> type) {
    Class<?> component = type.getComponentType();
    if (component != null) {
      return isVisible(component);
    }
    Class<?> outer = type.getDeclaringClass();
    return isVisible(type.getModifiers(), type)
        && (outer == null ? !type.isLocalClass() && !type.isAnonymousClass() : isVisible(outer))
        && !type.isHidden()
        && (type.isPrimitive() || !type.getPackageName().isEmpty() || testPackage.isEmpty())
        && type.getModule().isExported(type.getPackageName());
  }

  /** Whether a test can use something that a class declares with these modifiers. */
  public boolean isVisible(int modifiers, Class<?> declarer) {
    return Modifier.isPublic(modifiers)
        || !Modifier.isPrivate(modifiers) && declarer.getPackageName().equals(testPackage);
  }

  /** The binary name of the class under test. */
  public String target() {
    return target;
  }

  public Points points() {
    return instrumenter.points();
  }

  public boolean readsStackTraces() {
    return instrumenter.readsStackTraces();
  }

  /** Whether the class is in an output folder or in the target's own JAR. */
  public boolean isUsers(String className) {
    return !className.startsWith("java.") && file(className).filter(this::isUsers).isPresent();
  }

  /** One of the user's classes as compiled. Callers must not change it. */
  public ClassNode parse(String className) {
    return parsed.computeIfAbsent(
        className,
        name -> {
          ClassNode node = new ClassNode();
          new ClassReader(file(name).orElseThrow().bytes()).accept(node, 0);
          return node;
        });
  }

  /** The line in one of the user's classes; for any other class, the top of the target's file. */
  public Place place(String className, int line) {
    return isUsers(className)
        ? new Place(className, Code.sourceFile(parse(className)), line)
        : place(target, 0);
  }

  /** Loads classes that are only looked at, and never initialised. */
  public ClassLoader loader() {
    return loader;
  }

  public Class<?> load(TypeName name) {
    return LaneLoader.load(name, loader);
  }

  /** A class that the user has named. */
  public Class<?> find(String name) throws CannotRunException {
    String binary = TargetFinder.find(classPath, name);
    return load(new TypeName(binary, binary, List.of(), null));
  }

  /** The concrete ones among the user's classes or beside the type, the public ones first. */
  public List<Class<?>> subtypes(Class<?> type) {
    return subtypes.of(type);
  }

  /** The binary names of the target and the classes nested in it. */
  public Set<String> nest() {
    Set<String> nest = new LinkedHashSet<>();
    collectNest(target, nest);
    return nest;
  }

  /** The probes of the branches in the target and the classes nested in it. */
  public int[] targetBranches() {
    Set<String> nest = nest();
    return IntStream.range(0, points().size())
        .filter(
            probe ->
                points().get(probe) instanceof Point.Branch branch
                    && nest.contains(branch.code().className()))
        .toArray();
  }

  /** The class path's folders, and the JAR that holds the class, if one does. */
  public List<Path> entriesNear(String className) {
    List<Path> entries =
        new ArrayList<>(classPath.entries().stream().filter(Files::isDirectory).toList());
    file(className)
        .map(ClassPath.ClassFile::archive)
        .filter(archive -> !archive.isEmpty())
        .ifPresent(archive -> entries.add(Path.of(URI.create(archive))));
    return entries;
  }

  /** The binary names of the direct supertypes of one of the user's classes. */
  public List<String> supertypes(String className) {
    return ClassPath.supertypes(file(className).orElseThrow().bytes());
  }

  ClassPath classPath() {
    return classPath;
  }

  Optional<byte[]> instrumented(String className) {
    return file(className)
        .map(file -> instrumented.computeIfAbsent(className, name -> instrument(name, file)));
  }

  private byte[] instrument(String name, ClassPath.ClassFile file) {
    try {
      TargetFinder.check(name, file.bytes());
      return instrumenter.instrument(file.bytes(), isUsers(file));
    } catch (CannotRunException e) {
      throw new UnusableClassError(e);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new UnusableClassError(TargetFinder.damaged(name));
    }
  }

  private void collectNest(String className, Set<String> nest) {
    if (instrumented(className).isPresent() && nest.add(className)) {
      for (InnerClassNode inner : parse(className).innerClasses) {
        String name = inner.name.replace('/', '.');
        if (name.startsWith(className + '$')) {
          collectNest(name, nest);
        }
      }
    }
  }

  private boolean isUsers(ClassPath.ClassFile file) {
    return file.archive().isEmpty() || file.archive().equals(targetArchive);
  }

  public Optional<ClassPath.ClassFile> file(String className) {
    return files.computeIfAbsent(className, classPath::find);
  }
}
