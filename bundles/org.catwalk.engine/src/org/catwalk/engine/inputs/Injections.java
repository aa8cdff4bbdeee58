package org.catwalk.engine.inputs;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds where a container would put an object's collaborators and settings. */
record Injections(Program program, Function<Shape, List<Value>> series) {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "L(.*[/$])?(Inject|Autowired|Resource|EJB|PersistenceContext|Reference|Value|ConfigProperty);");

  /**
   * For each annotated field or setter, and each setter of a collaborator, what it may be given.
   */
  List<List<Value>> of(Shape type) {
    List<List<Value>> all = new ArrayList<>();
    Members members = new Members(program, type);
    for (Class<?> owner = type.raw();
        owner != null && program.isUsers(owner.getName());
        owner = owner.getSuperclass()) {
      ClassNode node = program.parse(owner.getName());
      for (FieldNode field : node.fields) {
        if ((field.access & (Modifier.STATIC | Modifier.FINAL)) == 0
            && isMarked(field.visibleAnnotations, field.invisibleAnnotations)) {
          Stream.of(owner.getDeclaredFields())
              .filter(declared -> declared.getName().equals(field.name))
              .forEach(declared -> add(all, members.assignment(declared), true));
        }
      }
      for (MethodNode method : node.methods) {
        boolean marked = isMarked(method.visibleAnnotations, method.invisibleAnnotations);
        if ((marked || method.name.matches("set[A-Z]\\w*") && !isSetByConstructors(node, method))
            && (method.access & Modifier.STATIC) == 0) {
          for (Method declared : owner.getDeclaredMethods()) {
            if (declared.getName().equals(method.name)
                && Type.getMethodDescriptor(declared).equals(method.desc)
                && declared.getParameterCount() == 1
                && program.isVisible(declared.getModifiers(), owner)) {
              add(all, members.of(declared), marked);
            }
          }
        }
      }
    }
    return all;
  }

  private void add(List<List<Value>> all, Callable target, boolean marked) {
    Shape type = target.parameters().get(0);
    List<Value> values = series.apply(type);
    boolean collaborator =
        !values.isEmpty()
            && values.get(0) instanceof Value.Stub
            && !Nature.isJdk(type.raw())
            && !type.raw().getName().matches(".*(Listener|Callback|Observer)");
    if (!values.isEmpty() && (marked || collaborator)) {
      all.add(
          Series.ordinary(values).stream()
              .limit(4)
              .<Value>map(value -> new Value.Injection(target.member(), value))
              .toList());
    }
  }

  /** Whether the setter stores into a field that the constructor without arguments leaves blank. */
  static boolean isLeftUnset(Program program, Member setter) {
    if (!program.isUsers(setter.declarer())) {
      return false;
    }
    ClassNode owner = program.parse(setter.declarer());
    return owner.methods.stream()
        .anyMatch(
            method ->
                method.name.equals(setter.name())
                    && written(method).size() == 1
                    && owner.methods.stream()
                        .noneMatch(
                            other ->
                                other.name.equals("<init>")
                                    && other.desc.equals("()V")
                                    && (delegates(owner, other)
                                        || written(other).containsAll(written(method)))));
  }

  private static boolean delegates(ClassNode owner, MethodNode constructor) {
    return Stream.of(constructor.instructions.toArray())
        .anyMatch(
            instruction ->
                instruction instanceof MethodInsnNode call && call.owner.equals(owner.name));
  }

  /** A field that the class fills for itself is not waiting for a container. */
  private static boolean isSetByConstructors(ClassNode owner, MethodNode setter) {
    Set<String> set = written(setter);
    return set.isEmpty()
        || owner.methods.stream()
            .anyMatch(
                method ->
                    method.name.equals("<init>") && !Collections.disjoint(set, written(method)));
  }

  private static Set<String> written(MethodNode method) {
    return Stream.of(method.instructions.toArray())
        .filter(instruction -> instruction.getOpcode() == Opcodes.PUTFIELD)
        .map(instruction -> ((FieldInsnNode) instruction).name)
        .collect(Collectors.toSet());
  }

  private static boolean isMarked(
      @Nullable List<AnnotationNode> visible, @Nullable List<AnnotationNode> invisible) {
    Predicate<AnnotationNode> marks = annotation -> ANNOTATION.matcher(annotation.desc).matches();
    return visible != null && visible.stream().anyMatch(marks)
        || invisible != null && invisible.stream().anyMatch(marks);
  }
}
