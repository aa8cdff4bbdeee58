package org.catwalk.engine.guard;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** The edits to one JDK class. A method is named by the start of its name and descriptor. */
final class ClassPatch {
  private record Site(String method, Edit edit, boolean required) {}

  private final String owner;
  private final List<Site> sites = new ArrayList<>();

  ClassPatch(String owner) {
    this.owner = owner;
  }

  String owner() {
    return owner;
  }

  /** An edit that must find its place, or else the guard would have a hole that nobody sees. */
  ClassPatch edit(String method, Edit edit) {
    sites.add(new Site(method, edit, true));
    return this;
  }

  /** An edit for a method that only some versions of the JDK have. */
  ClassPatch editIfPresent(String method, Edit edit) {
    sites.add(new Site(method, edit, false));
    return this;
  }

  ClassPatch before(Hook hook, String... methods) {
    for (String method : methods) {
      edit(method, new Edit.Before(hook));
    }
    return this;
  }

  byte[] apply(byte[] original) {
    ClassReader reader = new ClassReader(original);
    // Sharing the reader lets the writer copy untouched methods without parsing them.
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    Editor editor = new Editor(writer);
    reader.accept(editor, 0);
    for (Site site : sites) {
      if (site.required() && !editor.applied.containsKey(site)) {
        throw new IllegalStateException(
            "CatWalk cannot guard this Java: " + owner + "." + site.method() + " has changed");
      }
    }
    return writer.toByteArray();
  }

  private final class Editor extends ClassVisitor {
    private final Map<Site, Site> applied = new IdentityHashMap<>();

    Editor(ClassWriter writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    @NonNullByDefault({})
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor target = super.visitMethod(access, name, descriptor, signature, exceptions);
      List<Site> matching = new ArrayList<>();
      String method = name.concat(descriptor);
      for (Site site : sites) {
        if (method.startsWith(site.method())) {
          matching.add(site);
        }
      }
      if (matching.isEmpty() || (access & (Opcodes.ACC_NATIVE | Opcodes.ACC_ABSTRACT)) != 0) {
        return target;
      }
      return new MethodNode(Opcodes.ASM9, access, name, descriptor, signature, exceptions) {
        @Override
        public void visitEnd() {
          for (Site site : matching) {
            if (site.edit().apply(owner, this)) {
              applied.put(site, site);
            }
          }
          accept(target);
        }
      };
    }
  }
}
