package org.catwalk.engine.checks;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.supervisor.Documentation;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Finds out whether an operation says, in its throws clause or Javadoc, that it may throw. */
final class Declarations {
  private final Program program;
  private final Documentation documentation;

  Declarations(Program program, Documentation documentation) {
    this.program = program;
    this.documentation = documentation;
  }

  boolean expect(Member member, Class<?> exception) {
    Set<String> names = new HashSet<>();
    collect(member.declarer(), member, names);
    // A bare Exception is about checked exceptions, and excuses no null dereference.
    for (Class<?> type = exception;
        type != null && type != Exception.class;
        type = type.getSuperclass()) {
      if (names.contains(type.getSimpleName())) {
        return true;
      }
    }
    return false;
  }

  /** A method inherits the documentation of those that it overrides. */
  private void collect(String className, Member member, Set<String> names) {
    if (!program.isUsers(className)) {
      return;
    }
    boolean constructor =
        member.kind() == Member.Kind.CONSTRUCTOR || member.kind() == Member.Kind.INNER_CONSTRUCTOR;
    String name = constructor ? "<init>" : member.name();
    for (MethodNode method : program.parse(className).methods) {
      List<String> parameters =
          Arrays.stream(Type.getArgumentTypes(method.desc))
              .map(type -> simple(type.getClassName()))
              .toList();
      if (method.name.equals(name)
          && matches(parameters, member, !className.equals(member.declarer()))) {
        method.exceptions.forEach(declared -> names.add(simple(declared)));
        int hidden = member.kind() == Member.Kind.INNER_CONSTRUCTOR ? 1 : 0;
        names.addAll(
            documentation.exceptions(
                program.place(className, 0), name, parameters.subList(hidden, parameters.size())));
      }
    }
    if (member.kind() == Member.Kind.METHOD) {
      program.supertypes(className).forEach(supertype -> collect(supertype, member, names));
    }
  }

  /** In a supertype, Object may be the erasure of a type variable that the subtype has fixed. */
  private static boolean matches(List<String> parameters, Member member, boolean inherited) {
    return parameters.size() == member.parameters().size()
        && IntStream.range(0, parameters.size())
            .allMatch(
                i ->
                    parameters.get(i).equals(member.parameters().get(i).simple())
                        || inherited && parameters.get(i).equals("Object"));
  }

  private static String simple(String name) {
    return name.replaceFirst(".*[./$]", "");
  }
}
