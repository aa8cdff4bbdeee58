package org.catwalk.engine.state;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.catwalk.engine.instrument.Generated;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Reads and writes any object's fields at the speed of a field access, the JDK's own included. The
 * one subclass is generated, because it calls a JDK class that no compiler will let source name.
 */
abstract class Memory {
  private static final String UNSAFE = "jdk/internal/misc/Unsafe";

  static final Memory RAW = generate();

  abstract long objectFieldOffset(Field field);

  abstract int getInt(Object holder, long offset);

  abstract void putInt(Object holder, long offset, int value);

  abstract float getFloat(Object holder, long offset);

  abstract double getDouble(Object holder, long offset);

  abstract byte getByte(Object holder, long offset);

  abstract @Nullable Object getReference(Object holder, long offset);

  abstract void putReference(Object holder, long offset, @Nullable Object value);

  private static Memory generate() {
    String memory = Type.getInternalName(Memory.class);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(
        Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, memory + "$Raw", null, memory, null);
    Generated.constructor(writer, memory);
    for (Method method : Memory.class.getDeclaredMethods()) {
      if (Modifier.isAbstract(method.getModifiers())) {
        String descriptor = Type.getMethodDescriptor(method);
        MethodVisitor code = writer.visitMethod(0, method.getName(), descriptor, null, null);
        code.visitMethodInsn(
            Opcodes.INVOKESTATIC, UNSAFE, "getUnsafe", "()L" + UNSAFE + ";", false);
        int slot = 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
          code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
          slot += parameter.getSize();
        }
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UNSAFE, method.getName(), descriptor, false);
        code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
      }
    }
    try {
      return Generated.instance(
          MethodHandles.lookup().defineClass(writer.toByteArray()), Memory.class);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
