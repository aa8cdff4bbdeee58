package org.catwalk.engine.execution;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.catwalk.engine.instrument.Generated;
import org.catwalk.engine.loading.LaneLoader;
import org.catwalk.engine.probe.Invoker;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Generates the class that uses each member, in a lane's class loader. */
final class Invokers implements Opcodes {
  private static final String INVOKER = Type.getInternalName(Invoker.class);
  private static final String TRACE = Type.getInternalName(Trace.class);

  private final LaneLoader loader;
  private final Map<String, Class<?>> loaded = new HashMap<>();
  private final Map<Member, Invoker> invokers = new HashMap<>();

  Invokers(LaneLoader loader) {
    this.loader = loader;
  }

  Invoker of(Member member) {
    return invokers.computeIfAbsent(member, this::generate);
  }

  /** Loads a type without initialising it. */
  Class<?> load(TypeName name) {
    return loaded.computeIfAbsent(name.binary(), key -> LaneLoader.load(name, loader));
  }

  private Invoker generate(Member member) {
    if (member.kind() == Member.Kind.INJECTION) {
      return injector(member);
    }
    Class<?> owner = load(member.owner());
    Class<?> host = owner;
    while (host.isArray()) {
      host = Objects.requireNonNull(host.getComponentType());
    }
    // Its own package lets it reach a class that is not public.
    String name =
        (host.getClassLoader() == loader ? Type.getInternalName(host) : "Jdk")
            + "$CatWalk"
            + invokers.size();
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(V17, ACC_PUBLIC | ACC_FINAL, name, null, INVOKER, null);
    Generated.constructor(writer, INVOKER);
    MethodVisitor code =
        writer.visitMethod(
            ACC_PUBLIC,
            "invoke",
            "(Ljava/lang/Object;[Ljava/lang/Object;L" + TRACE + ";)Ljava/lang/Object;",
            null,
            null);
    // Catching here, where the member is inlined, turns a throw into a jump.
    Label start = new Label();
    Label handler = new Label();
    code.visitTryCatchBlock(start, handler, handler, "java/lang/Throwable");
    code.visitLabel(start);
    box(code, use(code, member, owner));
    code.visitInsn(ARETURN);
    code.visitLabel(handler);
    code.visitFrame(F_SAME1, 0, null, 1, new Object[] {"java/lang/Throwable"});
    code.visitVarInsn(ALOAD, 3);
    code.visitInsn(SWAP);
    code.visitMethodInsn(INVOKEVIRTUAL, TRACE, "threw", "(Ljava/lang/Throwable;)V", false);
    code.visitInsn(ACONST_NULL);
    code.visitInsn(ARETURN);
    code.visitMaxs(0, 0);
    return Generated.instance(
        loader.define(name.replace('/', '.'), writer.toByteArray()), Invoker.class);
  }

  /** Sets a field that no other class may name, as a container would. */
  private Invoker injector(Member member) {
    return new Invoker() {
      @Override
      public @Nullable Object invoke(
          @Nullable Object receiver, @Nullable Object[] arguments, Trace trace) {
        try {
          Field field =
              Class.forName(member.declarer(), false, loader).getDeclaredField(member.name());
          field.setAccessible(true);
          field.set(receiver, arguments[0]);
        } catch (ReflectiveOperationException e) {
          trace.threw(e);
        }
        return null;
      }
    };
  }

  /** Emits the use, and gives the type that it leaves on the stack. */
  private Class<?> use(MethodVisitor code, Member member, Class<?> ownerClass) {
    String owner = Type.getInternalName(ownerClass);
    Class<?> result = load(member.result());
    switch (member.kind()) {
      case INITIALISER -> {
        code.visitLdcInsn(ownerClass.getName());
        code.visitMethodInsn(
            INVOKESTATIC,
            "java/lang/Class",
            "forName",
            "(Ljava/lang/String;)Ljava/lang/Class;",
            false);
        code.visitInsn(POP);
      }
      case CONSTANT ->
          code.visitFieldInsn(GETSTATIC, owner, member.name(), Type.getDescriptor(result));
      case VARIABLE -> arguments(code, member, result);
      case INJECTION -> throw new IllegalArgumentException(member.name());
      case FIELD, ASSIGNMENT -> {
        code.visitVarInsn(ALOAD, 1);
        code.visitTypeInsn(CHECKCAST, owner);
        arguments(code, member, result);
        boolean reads = member.kind() == Member.Kind.FIELD;
        Class<?> type = reads ? result : load(member.parameters().get(0));
        code.visitFieldInsn(
            reads ? GETFIELD : PUTFIELD, owner, member.name(), Type.getDescriptor(type));
      }
      case CONSTRUCTOR, INNER_CONSTRUCTOR -> {
        code.visitTypeInsn(NEW, owner);
        code.visitInsn(DUP);
        code.visitMethodInsn(
            INVOKESPECIAL, owner, "<init>", arguments(code, member, void.class), false);
      }
      case STATIC_METHOD ->
          code.visitMethodInsn(
              INVOKESTATIC,
              owner,
              member.name(),
              arguments(code, member, result),
              ownerClass.isInterface());
      case METHOD -> {
        code.visitVarInsn(ALOAD, 1);
        code.visitTypeInsn(CHECKCAST, owner);
        int opcode = ownerClass.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        code.visitMethodInsn(
            opcode,
            owner,
            member.name(),
            arguments(code, member, result),
            ownerClass.isInterface());
      }
    }
    return result;
  }

  /** Emits the loading of the arguments, and gives the descriptor. */
  private String arguments(MethodVisitor code, Member member, Class<?> result) {
    StringBuilder descriptor = new StringBuilder("(");
    for (int i = 0; i < member.parameters().size(); i++) {
      Class<?> parameter = load(member.parameters().get(i));
      descriptor.append(Type.getDescriptor(parameter));
      code.visitVarInsn(ALOAD, 2);
      code.visitIntInsn(SIPUSH, i);
      code.visitInsn(AALOAD);
      String boxed = Type.getInternalName(Shape.boxed(parameter));
      code.visitTypeInsn(CHECKCAST, boxed);
      if (parameter.isPrimitive()) {
        code.visitMethodInsn(
            INVOKEVIRTUAL,
            boxed,
            parameter.getName() + "Value",
            "()" + Type.getDescriptor(parameter),
            false);
      }
    }
    return descriptor + ")" + Type.getDescriptor(result);
  }

  private static void box(MethodVisitor code, Class<?> type) {
    if (type == void.class) {
      code.visitInsn(ACONST_NULL);
    } else if (type.isPrimitive()) {
      String boxed = Type.getInternalName(Shape.boxed(type));
      code.visitMethodInsn(
          INVOKESTATIC,
          boxed,
          "valueOf",
          "(" + Type.getDescriptor(type) + ")L" + boxed + ";",
          false);
    }
  }
}
