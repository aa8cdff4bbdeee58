package org.catwalk.engine.rehearsal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;
import org.catwalk.engine.guard.Rewiring;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Loads the tests and the user's classes afresh, with assertions on, as build tools run them. */
final class TestLoader extends URLClassLoader {
  private final Frameworks frameworks;
  private final boolean rewired;

  /** Tables in static fields outlive a pass, so the order of hashes belongs to the classes. */
  final int orderSeed;

  /** Rewired classes take the time and identity hashes from their world; others are untouched. */
  TestLoader(URL[] classPath, Frameworks frameworks, boolean rewired, int number) {
    super(classPath, getPlatformClassLoader());
    this.frameworks = frameworks;
    this.rewired = rewired;
    orderSeed = (number + 1) * 0x9E3779B9 & Integer.MAX_VALUE;
    setDefaultAssertionStatus(true);
  }

  @Override
  protected Class<?> findClass(@Nullable String className) throws ClassNotFoundException {
    String name = Objects.requireNonNull(className);
    if (name.startsWith("org.catwalk.engine.hooks.")) {
      return Class.forName(name);
    } else if (frameworks.holds(name)) {
      return frameworks.loadClass(name);
    }
    URL file = rewired ? findResource(name.replace('.', '/') + ".class") : null;
    if (file == null) {
      return super.findClass(name);
    }
    try (InputStream in = file.openStream()) {
      ClassNode node = new ClassNode();
      new ClassReader(in.readAllBytes()).accept(node, 0);
      Rewiring.apply(node);
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      node.accept(writer);
      byte[] bytes = writer.toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    } catch (IllegalArgumentException | IndexOutOfBoundsException beyondAsm) {
      return super.findClass(name);
    }
  }
}
