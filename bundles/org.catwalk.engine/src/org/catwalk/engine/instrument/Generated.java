package org.catwalk.engine.instrument;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What every generated class needs. */
public final class Generated {
  private Generated() {}

  public static void constructor(ClassWriter writer, String superclass) {
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, superclass, "<init>", "()V", false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  /** Whether a compiler, not the user, wrote the method. */
  public static boolean byCompiler(ClassNode owner, MethodNode method) {
    return ((owner.access | method.access) & Opcodes.ACC_SYNTHETIC) != 0
            && !method.name.startsWith("lambda$")
        || "java/lang/Record".equals(owner.superName)
            && (method.access & Opcodes.ACC_FINAL) != 0
            && method.name.matches("equals|hashCode|toString")
        || (owner.access & Opcodes.ACC_ENUM) != 0 && method.name.matches("values|valueOf")
        || Stream.of(owner.invisibleAnnotations, method.invisibleAnnotations)
            .filter(Objects::nonNull)
            .flatMap(List::stream)
            .anyMatch(annotation -> annotation.desc.endsWith("Generated;"));
  }

  public static <T> T instance(Class<?> generated, Class<T> superclass) {
    try {
      return superclass.cast(generated.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
